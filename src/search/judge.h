#pragma once

#include <memory>
#include <optional>

#include "deadlock/detector.h"
#include "search/record/recorder.h"

namespace sokoscope {

// Answers the search loop's questions about packed states: lost, won, or how far from a win.
class Judge {
public:
    explicit Judge(Recorder& record);

    // Only a push can lose the game or win it.
    [[gnu::always_inline]] std::optional<Rule> deadlock(const State& before, const Move& move) {
        if (!move.is_push() || !rules_.looks_at_other_boxes()) {
            return rules_.rule_at(move.box);
        }
        return rule_against_push(before, move);
    }
    [[gnu::always_inline]] bool wins(const Move& move, const State& after) {
        return board_.is_goal(move.box) && is_goal(after);
    }
    bool is_goal(const State& state);

    // Gives the record the h of the newest state, if the algorithm uses one. False if that needs
    // more time: ask again.
    bool work_out_h(StateId state) { return !heuristic_ || work_on_h(state); }

    std::size_t memory_bytes() const;

private:
    std::optional<Rule> rule_against_push(const State& before, const Move& push);
    bool work_on_h(StateId state);

    Recorder& record_;
    const Board& board_;
    DeadlockDetector rules_;
    std::unique_ptr<Heuristic> heuristic_;
    Position position_;
};

}  // namespace sokoscope
