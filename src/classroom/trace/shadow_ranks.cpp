#include "classroom/trace/shadow_ranks.h"

#include <algorithm>
#include <cmath>

namespace sokoscope {

ShadowRanks::ShadowRanks(Exhibit& exhibit, const Assignment& assignment, const Program& program)
    : exhibit_(exhibit),
      trace_(exhibit.trace),
      set_(assignment),
      program_(program),
      bounds_h_(set_.needs_admissible_h() && !program.has_any_h && exhibit.truth->is_whole() &&
                std::ranges::count(exhibit.h_faults, FaultKind::overestimate, &Fault::kind) == 0 &&
                program.priority_of({.h = 1}, set_) >= program.priority_of({}, set_)) {}

double ShadowRanks::enter(LineIndex at, const KeySlot& slot, ShadowFrontier& frontier) {
    gs_.resize(at + 1, NAN);
    return gs_[at] = !trace_.has_paths && slot.copies > 0
                         ? frontier.take_cheapest_copy(trace_.lines[at].state).value_or(slot.g)
                         : static_cast<float>(g_of_path(at, slot));
}

double ShadowRanks::g_of_path(LineIndex at, const KeySlot& slot) const {
    const TraceLine& line = trace_.lines[at];
    if (line.parent != no_line && (program_.edge_cost != nullptr || program_.adds_h_to_g)) {
        return program_.g_after(gs_[line.parent], h_of(line.parent),
                                line.cost - trace_.lines[line.parent].cost, line.pushes, set_);
    }
    const double printed = set_.minds_costs() || set_.uses_h() ? line.cost : line.depth;
    // A path that is read off parents is too short while one of them waits to be reopened.
    return set_.algorithm == Algorithm::astar && slot.copies > 0 && !program_.key
               ? std::max<double>(printed, slot.g)
               : printed;
}

double ShadowRanks::h_of(LineIndex at) const {
    return at == no_line || !set_.uses_h() ? 0 : set_.h_weight * trace_.lines[at].h;
}

// A stack may hold a state where it was first found or where it was last.
double ShadowRanks::priority_of(LineIndex at, const KeySlot& slot) const {
    const TraceLine& line = trace_.lines[at];
    const LineIndex parent = trace_.has_paths ? line.parent : slot.cheapest_from;
    const bool needs_no_h = !line.has_h() && trace_.is_solved(at) && set_.needs_admissible_h();
    return program_.priority_of(
        {gs_[at], needs_no_h ? 0 : h_of(at), parent == no_line ? 0 : gs_[parent], h_of(parent),
         1.0 * slot.last_from},
        set_);
}

double ShadowRanks::g_after(LineIndex from, const StateSpace::Edge& edge) const {
    return program_.g_after(gs_[from], h_of(from), edge.cost, edge.pushed_to.has_value(), set_);
}

Ranks ShadowRanks::of_successor(LineIndex from, const SearchNode* node, StateId state, double g) {
    return {g, set_.h_weight * h_of_successor(from, node, state), gs_[from], h_of(from)};
}

double ShadowRanks::h_of_successor(LineIndex from, const SearchNode* node, StateId state) {
    if (!set_.uses_h()) {
        return 0;
    }
    if (program_.h || exhibit_.known_h) {
        return program_.h ? program_.h(*node) : exhibit_.known_h->value_of(node->position);
    }
    // h may depend on the way to a state, as when the boxes are in a list. So no charge rests on
    // the h of another line, but a mistake in the visited set is tested with it.
    const bool goes_by_state = (program_.key || program_.keeps_copies()) &&
                               set_.metric != Metric::pushes && !program_.has_any_h;
    if (const LineIndex first = exhibit_.first_line(state);
        first != no_line && (!trace_.has_paths || set_.deepens || goes_by_state ||
                             trace_.lines[first].parent == from)) {
        return trace_.lines[first].h;
    }
    if (bounds_h_) {
        return *exhibit_.distance(state);
    }
    return trace_.states.is_solved(state) && set_.needs_admissible_h() && !program_.has_any_h ? 0.0
                                                                                              : NAN;
}

}  // namespace sokoscope
