#include "search/sokoban.h"

#include <algorithm>
#include <utility>

#include "deadlock/squares.h"
#include "graph/solved_layouts.h"

namespace sokoscope {

Sokoban::Sokoban(Recorder& record)
    : record_(record),
      states_(record.states),
      moves_(record.level.board, states_, record.options.order),
      skips_known_steps_((record.options.algorithm == Algorithm::bfs ||
                          record.options.algorithm == Algorithm::dfs) &&
                         !record.options.keep_duplicates && moves_.has_small_steps()),
      rules_(record.level.board, record.options.rules) {
    if (uses_heuristic(record.options.algorithm)) {
        heuristic_ = make_heuristic(record.options.heuristic, record.level);
    }
    if (record.has_long_expansions) {
        prepared_.resize(record.level.board.cell_count() * all_directions.size());
    }
    if (record.options.algorithm == Algorithm::bidirectional) {
        // All the goals are stored in one step, which must not hold up a frame for long.
        constexpr std::size_t most_goal_cells = 200'000;
        const Board& board = record.level.board;
        solved_layouts_ = solved_layouts(record.level, record.options.metric,
                                         most_goal_cells / board.floor_cells().size());
        is_dead_for_pulls_.resize(board.cell_count());
        for (const Cell cell : dead_squares_for_pulls(board, record.level.start.boxes)) {
            is_dead_for_pulls_[cell] = rules_.rules().contains(Rule::squares);
        }
    }
}

// A solution ends with a push, so the player stands where a box can be pulled. By pushes, one such
// cell stands for its whole region.
std::vector<State> Sokoban::solved_states() {
    const Board& board = record_.level.board;
    std::vector<State> goals;
    Region region(board);
    for (const Position& layout : solved_layouts_.value()) {
        State goal = states_.state_of(layout);
        std::vector<bool> is_listed(board.cell_count());
        for (const Cell cell : board.floor_cells()) {
            const auto is_free = [&](Cell at) { return board.is_floor(at) && !layout.has_box(at); };
            const auto can_pull = [&](Direction away) {
                return layout.has_box(board.neighbour(cell, opposite(away))) &&
                       is_free(board.neighbour(cell, away));
            };
            if (is_listed[cell] || !is_free(cell) ||
                std::ranges::none_of(all_directions, can_pull)) {
                continue;
            }
            goal.player = states_.encoding().bit_of(cell);
            goals.push_back(goal);
            if (states_.metric() == Metric::pushes) {
                region.fill(cell, layout.boxes);
                for (const Cell reached : region.cells()) {
                    is_listed[reached] = true;
                }
            }
        }
    }
    return goals;
}

std::optional<Rule> Sokoban::rule_against_push(const State& state, const Move& push) {
    if (is_prepared_) {
        return prepared_[slot_of(push)].rule;
    }
    if (const std::optional<Rule> rule = rules_.rule_at(push.box)) {
        return rule;
    }
    states_.unpack_after(state, push, position_);
    return rules_.check_push(position_, push.box);
}

int Sokoban::h(const State& state) {
    while (!work_on_h(state)) {
    }
    return heuristic_ ? record_.h_of_layout(state.layout) : 0;
}

// Returns false if it needs more time.
bool Sokoban::work_on_h(const State& state) {
    if (!heuristic_) {
        return true;
    }
    int& h = record_.h_of_layout(state.layout);
    if (h < 0) {
        states_.unpack(state, position_);
        h = heuristic_->work_on(position_).value_or(-1);
    }
    return h >= 0;
}

bool Sokoban::prepare() {
    if (!record_.next_expanded) {
        return work_on_h(start());
    }
    if (!record_.has_long_expansions) {
        return true;
    }
    const State state = *record_.next_expanded;
    const bool is_backward = !record_.rounds.empty() && record_.rounds.back().is_backward;
    if (const std::uint64_t now = record_.tally.expanded();
        std::exchange(preparing_after_, now) != now) {
        unprepared_ = is_backward ? pulls(state) : moves_.forward(state);
        is_prepared_ = false;
    }
    if (!unprepared_.empty() && prepare_push(state, unprepared_.front(), is_backward)) {
        unprepared_ = unprepared_.subspan(1);
    }
    is_prepared_ = unprepared_.empty();
    return is_prepared_;
}

// Returns false if it needs more time.
bool Sokoban::prepare_push(const State& state, const Move& push, bool is_pull) {
    if (!push.moves_box()) {
        return true;
    }
    auto& [rule, next] = prepared_[slot_of(push)];
    rule = is_pull ? deadlock_of_pull(push) : deadlock(state, push);
    if (rule) {
        return true;
    }
    next = states_.after(state, push);
    next.id = states_.find(next).value_or(no_such_state);
    return work_on_h(next);
}

std::size_t Sokoban::memory_bytes() const {
    return rules_.memory_bytes() + (heuristic_ ? heuristic_->memory_bytes() : 0);
}

}  // namespace sokoscope
