#include "search/sokoban.h"

#include <utility>

namespace sokoscope {

Sokoban::Sokoban(Recorder& record)
    : record_(record),
      states_(record.states),
      moves_(record.level.board, states_, record.options.order),
      rules_(record.level.board, record.options.rules) {
    if (uses_heuristic(record.options.algorithm)) {
        heuristic_ = make_heuristic(record.options.heuristic, record.level);
    }
    if (record.has_long_expansions) {
        prepared_.resize(record.level.board.cell_count() * all_directions.size());
    }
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
    return heuristic_ ? h_of_layout_[state.layout] : 0;
}

// Returns false if it needs more time.
bool Sokoban::work_on_h(const State& state) {
    if (!heuristic_) {
        return true;
    }
    while (h_of_layout_.size() <= state.layout) {
        h_of_layout_.append() = -1;
    }
    int& h = h_of_layout_[state.layout];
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
    const State state = states_[*record_.next_expanded];
    if (const std::uint64_t now = record_.tally.expanded();
        std::exchange(preparing_after_, now) != now) {
        unprepared_ = moves(state);
        is_prepared_ = false;
    }
    if (!unprepared_.empty() && prepare_push(state, unprepared_.front())) {
        unprepared_ = unprepared_.subspan(1);
    }
    is_prepared_ = unprepared_.empty();
    return is_prepared_;
}

// Returns false if it needs more time.
bool Sokoban::prepare_push(const State& state, const Move& push) {
    if (!push.moves_box()) {
        return true;
    }
    auto& [rule, next] = prepared_[slot_of(push)];
    rule = deadlock(state, push);
    if (rule) {
        return true;
    }
    next = states_.after(state, push);
    next.id = states_.find(next).value_or(no_such_state);
    return work_on_h(next);
}

std::size_t Sokoban::memory_bytes() const {
    return rules_.memory_bytes() + h_of_layout_.memory_bytes() +
           (heuristic_ ? heuristic_->memory_bytes() : 0);
}

}  // namespace sokoscope
