#include "search/judge.h"

namespace sokoscope {

Judge::Judge(Recorder& record)
    : record_(record), board_(record.level.board), rules_(board_, record.options.rules) {
    if (uses_heuristic(record.options.algorithm)) {
        heuristic_ = make_heuristic(record.options.heuristic, record.level);
    }
}

std::optional<Rule> Judge::rule_against_push(const State& before, const Move& push) {
    if (const std::optional<Rule> rule = rules_.rule_at(push.box)) {
        return rule;
    }
    record_.states.unpack_after(before, push, position_);
    return rules_.check_push(position_, push.box);
}

bool Judge::is_goal(const State& state) {
    record_.states.unpack(state, position_);
    return is_solved(board_, position_);
}

bool Judge::work_on_h(StateId state) {
    std::optional<int> h;
    // h does not depend on the player.
    if (const std::optional<StateId> twin = record_.states.older_with_same_boxes(state)) {
        h = record_.h_of(*twin);
    } else {
        record_.states.unpack(record_.states[state], position_);
        h = heuristic_->work_on(position_);
    }
    if (h) {
        record_.rated(state, *h);
    }
    return h.has_value();
}

std::size_t Judge::memory_bytes() const {
    return rules_.memory_bytes() + (heuristic_ ? heuristic_->memory_bytes() : 0);
}

}  // namespace sokoscope
