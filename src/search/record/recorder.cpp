#include "search/record/recorder.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace sokoscope {
namespace {

// About how many cells one expansion looks at. It depends on the level alone, so a search meets its
// memory limit at the same expansion however it is cut into frames.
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

// This much takes a fraction of a millisecond.
constexpr std::uint64_t effort_of_batch = 8192;

StateStore::Lookups lookups_of(Algorithm algorithm) {
    return algorithm == Algorithm::bfs || algorithm == Algorithm::dfs ||
                   algorithm == Algorithm::greedy
               ? StateStore::Lookups::rare
               : StateStore::Lookups::frequent;
}

}  // namespace

Recorder::Recorder(const Level& searched, const SearchOptions& chosen)
    : level(searched),
      options(chosen),
      batch_size(
          std::clamp<std::uint64_t>(effort_of_batch / effort_of_expansion(level, options), 1, 256)),
      has_long_expansions(effort_of_expansion(level, options) >
                          (options.metric == Metric::pushes ? 2 : 1) * effort_of_batch),
      states(level.board, level.start, options.metric, lookups_of(options.algorithm)),
      history(batch_size, level.board.cell_count()),
      has_weights_(states.has_weights()),
      priority_(traits_of(options.algorithm).priority) {
    states.add(states.state_of(level.start));
    tally.pushes_refused.resize(level.board.cell_count());
    tally.pushes_kept.resize(level.board.cell_count());
    for (const Cell box : level.start.boxes) {
        tally.pushes_kept[box] = 1;
    }
    if (has_weights_) {
        g_.append() = 0;
    }
    history.add({tally, memory_bytes()});
}

StateId Recorder::stored_root(const State& state) {
    if (!std::exchange(has_root_, true)) {
        return 0;
    }
    tree.add_root();
    if (has_weights_) {
        g_.append() = 0;
    }
    return states.add(state);
}

void Recorder::begin_round(Round round) {
    end_expansion();
    round.began_at = tally.expanded();
    round.first_state = has_root_ ? static_cast<StateId>(states.size()) : 0;
    round.first_note = tally.log_length();
    rounds.push_back(round);
}

std::span<const Round> Recorder::rounds_until(std::uint64_t moment) const {
    return {rounds.begin(), std::ranges::upper_bound(rounds, moment, {}, &Round::began_at)};
}

bool Recorder::is_backward(StateId state) const {
    const auto later = std::ranges::upper_bound(rounds, state, {}, &Round::first_state);
    return later != rounds.begin() && std::prev(later)->is_backward;
}

std::span<const Move> Recorder::moves_of(StateId state, Moves& moves, bool lists_blocked) const {
    return is_backward(state) ? moves.backward(states[state], lists_blocked)
           : lists_blocked    ? moves.forward(states[state], true)
                              : moves.forward(states[state]);
}

void Recorder::holds(std::uint64_t count) {
    held_.append() = static_cast<std::uint32_t>(count);
}

std::uint64_t Recorder::held_at(std::uint64_t moment) const {
    return held_.size() == 0 ? tree.visited(moment)
                             : held_[std::min<std::uint64_t>(moment, held_.size() - 1)];
}

void Recorder::forget_past() {
    tree.forget_past();
    log.forget_past();
    held_.forget_past();
}

void Recorder::counted(int depth) {
    if (depth > 0) {
        note(Note::stored);
    }
    counted_layers.resize(std::max<std::size_t>(counted_layers.size(), depth + 1));
    counted_layers[depth] += std::exchange(has_root_, true) ? 1 : 0;
}

// The parent has been expanded, so its own path is final.
int Recorder::g_through(StateId parent, StateId child) const {
    const int weight = states[parent].layout == states[child].layout
                           ? 0
                           : states.weight_at(states[parent], states.player_of(states[child]));
    return std::min(g_of(parent) + 1 + weight, infinite_h - 1);
}

void Recorder::note_g(StateId parent, Cell moved_box) {
    const State child = states[static_cast<StateId>(g_.size())];
    const int weight = moved_box == 0 ? 0 : states.weight_at(child, moved_box);
    const int g = std::min(g_of(parent) + 1 + weight, infinite_h - 1);
    g_.append() = g;
}

int Recorder::g_of(StateId state, std::uint64_t moment) const {
    if (!has_weights_) {
        return tree.depth(state, moment);
    }
    const StateId parent = tree.parent(state, moment);
    return parent == tree.parent(state, Tree::latest) ? g_[state] : g_through(parent, state);
}

Priority Recorder::priority_of(Scores scores) const {
    scores.g = std::min(scores.g, infinite_h - 1);
    scores.f = scores.g + scores.h;
    if (options.h_weight != 1 && scores.h != infinite_h) {
        const double hundredths = 100 * (scores.g + options.h_weight * scores.h);
        scores.f = static_cast<int>(std::min<double>(std::round(hundredths), infinite_h - 1));
    }
    return priority_(scores);
}

Priority Recorder::priority_of(StateId state, std::uint64_t moment) const {
    const int depth = tree.depth(state, moment);
    return priority_of(
        {.depth = depth,
         .g = has_weights_ ? g_of(state, moment) : depth,
         .h = h_of(state).value_or(0),
         .waits_for_other_wave =
             !rounds.empty() && is_backward(state) != rounds_until(moment).back().is_backward});
}

void Recorder::rerouted(StateId state, StateId parent) {
    tree.reroute(state, parent);
    if (has_weights_) {
        g_[state] = g_through(parent, state);
    }
    note(Note::shorter_path);
}

int& Recorder::h_slot(BlockArray<int>& values, std::size_t index) {
    while (values.size() <= index) {
        values.append() = -1;
    }
    return values[index];
}

std::optional<int> Recorder::h_of(StateId state) const {
    const bool is_by_layout = h_by_layout_.size() > 0;
    const BlockArray<int>& values = is_by_layout ? h_by_layout_ : h_by_state_;
    const std::size_t index = is_by_layout ? states[state].layout : state;
    return index < values.size() && values[index] >= 0 ? std::optional(values[index])
                                                       : std::nullopt;
}

void Recorder::solved(StateId goal_state) {
    left_out_ = 0;  // The moves after the goal were not tried.
    goal = goal_state;
    end(Status::solved);
}

void Recorder::met(StateId state, StateId other) {
    duplicate();
    meeting = is_backward(state) ? std::pair(other, state) : std::pair(state, other);
    goal = meeting->second;
    while (tree.parent(*goal, Tree::latest) != *goal) {
        goal = tree.parent(*goal, Tree::latest);
    }
    end(Status::solved);
}

void Recorder::end(Status final_status) {
    end_expansion();
    status = final_status;
}

std::size_t Recorder::memory_bytes() const {
    return states.memory_bytes() + (frontier ? frontier->memory_bytes() : 0) + tree.memory_bytes() +
           log.memory_bytes() + g_.memory_bytes() + h_by_layout_.memory_bytes() +
           h_by_state_.memory_bytes() + held_.memory_bytes() + history.memory_bytes();
}

}  // namespace sokoscope
