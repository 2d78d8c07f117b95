#include "search/record/recorder.h"

#include <algorithm>
#include <cmath>

namespace sokoscope {
namespace {

// About how many cells one expansion looks at. It follows from the level alone, so a search meets
// its memory limit at the same expansion however it is sliced.
std::uint64_t effort_of_expansion(const Level& level, const SearchOptions& options) {
    RuleSet slow_rules = sound_rules(level.board, options.rules);
    slow_rules.set(Rule::corners, false);
    slow_rules.set(Rule::squares, false);
    const std::uint64_t floor = level.board.floor_cells().size();
    if (options.metric == Metric::pushes) {
        return floor * (level.start.boxes.size() + 1);
    }
    return slow_rules.empty() && !uses_heuristic(options.algorithm) ? 1 : floor;
}

// A fraction of a millisecond.
constexpr std::uint64_t effort_of_batch = 8192;

}  // namespace

Recorder::Recorder(const Level& searched, const SearchOptions& chosen)
    : level(searched),
      options(chosen),
      batch_size(
          std::clamp<std::uint64_t>(effort_of_batch / effort_of_expansion(level, options), 1, 256)),
      has_long_expansions(effort_of_expansion(level, options) > 2 * effort_of_batch),
      states(level, options.metric),
      history(batch_size, level.board.cell_count()),
      priority_(traits_of(options.algorithm).priority) {
    tally.pushes_refused.resize(level.board.cell_count());
    tally.pushes_kept.resize(level.board.cell_count());
    for (const Cell box : level.start.boxes) {
        tally.pushes_kept[box] = 1;
    }
    if (states.has_weights()) {
        g_.append() = 0;
    }
    history.add({tally, memory_bytes()});
}

bool Recorder::is_shorter_path_to(const State& known) {
    const StateId state = *states.find(known);
    return !tree.expansion_of(state, Tree::latest) &&
           g_through(tree.expanding(), state) < g_of(state);
}

// The parent has been expanded, so its own path is final.
int Recorder::g_through(StateId parent, StateId child) const {
    return std::min(g_of(parent) + states.cost_between(parent, child), infinite_h - 1);
}

void Recorder::note_cost_of_newest() {
    const int g = g_through(tree.expanding(), static_cast<StateId>(g_.size()));
    g_.append() = g;
}

int Recorder::g_of(StateId state, std::uint64_t moment) const {
    if (!states.has_weights()) {
        return tree.depth(state, moment);
    }
    const StateId parent = tree.parent(state, moment);
    return parent == tree.parent(state, Tree::latest) ? g_[state] : g_through(parent, state);
}

Priority Recorder::priority_of(StateId state, std::uint64_t moment) const {
    Scores scores{.depth = tree.depth(state, moment), .h = h_of(state).value_or(0)};
    scores.g = states.has_weights() ? g_of(state, moment) : scores.depth;
    scores.f = scores.g + scores.h;
    if (options.h_weight != 1 && scores.h != infinite_h) {
        const double hundredths = 100 * (scores.g + options.h_weight * scores.h);
        scores.f = static_cast<int>(std::min<double>(std::round(hundredths), infinite_h - 1));
    }
    return priority_(scores);
}

StateId Recorder::rerouted(const State& known) {
    const StateId state = *states.find(known);
    tree.reroute(state);
    if (states.has_weights()) {
        g_[state] = g_through(tree.expanding(), state);
    }
    note(Note::shorter_path);
    return state;
}

void Recorder::rated(StateId state, int h) {
    while (h_.size() <= state) {
        h_.append() = -1;
    }
    h_[state] = h;
}

void Recorder::solved(StateId goal_state) {
    goal = goal_state;
    end(Status::solved);
}

void Recorder::end(Status final_status) {
    if (is_within_expansion) {
        expanded();
    }
    status = final_status;
}

std::size_t Recorder::memory_bytes() const {
    return states.memory_bytes() + (frontier ? frontier->memory_bytes() : 0) + tree.memory_bytes() +
           log.memory_bytes() + g_.memory_bytes() + h_.memory_bytes() + history.memory_bytes();
}

}  // namespace sokoscope
