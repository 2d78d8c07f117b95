#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "deadlock/detector.h"
#include "graph/moves.h"
#include "search/record/recorder.h"

namespace sokoscope {

// The game as a search sees it: a start, moves, a goal test, deadlock rules and a heuristic.
class Sokoban {
public:
    explicit Sokoban(Recorder& record);

    State start() const { return states_[0]; }
    // The moves of the state that is being expanded. The list is valid until the next call.
    //
    // About half of them are steps to a cell on which the player has already stood among these
    // boxes. On a small board, one word of the visited set shows all those cells. So for BFS and
    // DFS, such steps are counted as duplicates here, and are left out of the list.
    [[gnu::always_inline]] std::span<const Move> moves(const State& state) {
        if (!skips_known_steps_) [[unlikely]] {
            return moves_.forward(state);
        }
        const auto [moves, left_out] = moves_.forward_except(state, states_.small_players(state));
        record_.leaves_out(left_out);
        return moves;
    }
    [[gnu::always_inline]] State after(const State& state, const Move& move) {
        return move.moves_box() && is_prepared_ ? prepared_[slot_of(move)].next
                                                : states_.after(state, move);
    }
    int cost(const State& state, const Move& move) const {
        return 1 + (move.moves_box() ? states_.weight_at(state, move.player) : 0);
    }
    [[gnu::always_inline]] bool is_solved(const State& state) const {
        return states_.is_solved(state);
    }

    // The first rule that proves that the move loses the game. Only a push can lose it.
    [[gnu::always_inline]] std::optional<Rule> deadlock(const State& state, const Move& move) {
        if (!move.moves_box()) {
            return std::nullopt;
        }
        return rules_.looks_at_other_boxes() ? rule_against_push(state, move)
                                             : rules_.rule_at(move.box);
    }

    // These four are for searching backward from the goals.
    bool can_list_goals() const { return solved_layouts_.has_value(); }
    std::vector<State> solved_states();
    std::span<const Move> pulls(const State& state) { return moves_.backward(state); }
    std::optional<Rule> deadlock_of_pull(const Move& move) const {
        return is_dead_for_pulls_[move.box] ? std::optional(Rule::squares) : std::nullopt;
    }

    // It is 0 if the algorithm uses no heuristic.
    int h(const State& state);

    // On a huge board, one expansion would take longer than a frame. So the answers for its pushes
    // are worked out beforehand, a little in each call. This returns true once the search can go
    // on.
    bool prepare();
    std::size_t memory_bytes() const;

private:
    struct PreparedPush {
        std::optional<Rule> rule;
        State next{};
    };

    static std::size_t slot_of(const Move& push) {
        return push.box * all_directions.size() + index_of(push.direction);
    }
    std::optional<Rule> rule_against_push(const State& state, const Move& push);
    bool prepare_push(const State& state, const Move& push, bool is_pull);
    bool work_on_h(const State& state);

    Recorder& record_;
    StateStore& states_;
    Moves moves_;
    bool skips_known_steps_;
    DeadlockDetector rules_;
    std::unique_ptr<Heuristic> heuristic_;
    Position position_;
    std::optional<std::vector<Position>> solved_layouts_;
    std::vector<bool> is_dead_for_pulls_;  // By cell.

    bool is_prepared_ = false;  // Whether `prepared_` has every push of the current expansion.
    std::optional<std::uint64_t> preparing_after_;  // A number of expansions.
    std::span<const Move> unprepared_;
    std::vector<PreparedPush> prepared_;
};

}  // namespace sokoscope
