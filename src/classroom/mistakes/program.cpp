#include "classroom/mistakes/program.h"

#include <algorithm>

namespace sokoscope {

bool Program::refuses(const SearchNode& node) const {
    return std::ranges::any_of(refusals, [&](const Test& holds) { return holds(node); });
}

double Program::priority_of(const Ranks& ranks, const Assignment& assignment) const {
    if (priority != nullptr) {
        return priority(ranks);
    }
    switch (assignment.algorithm) {
        case Algorithm::dfs: return -ranks.age;
        case Algorithm::greedy: return ranks.h;
        default: return ranks.g + (assignment.uses_h() ? ranks.h : 0);
    }
}

double Program::g_after(double g, double parent_h, int real_cost, bool pushes,
                        const Assignment& assignment) const {
    const bool counts_edges = !assignment.minds_costs() && !assignment.uses_h();
    const int cost = edge_cost != nullptr ? edge_cost(real_cost, pushes)
                     : counts_edges       ? 1
                                          : real_cost;
    return g + cost + (adds_h_to_g ? parent_h : 0);
}

bool Program::may_reopen(const Assignment& assignment) const {
    return visited == Visited::always_reopens || (visited == Visited::right && assignment.uses_h());
}

void Program::move_listed_box(std::vector<Cell>& boxes, Cell from, Cell to) const {
    if (const auto box = std::ranges::find(boxes, from); box != boxes.end()) {
        *box = to;
        std::rotate(box, box + 1, moved_box_goes_last ? boxes.end() : box + 1);
    }
}

}  // namespace sokoscope
