#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/region.h"
#include "graph/move.h"
#include "graph/state_store.h"

namespace sokoscope {

// Lists the moves of a state, in the order in which a search tries them. It serves the states of
// any store with the same board and metric. A list is valid until the next call.
class Moves {
public:
    Moves(const Board& board, const StateStore& store, const DirectionOrder& order);

    // The steps and pushes that can be made.
    [[gnu::always_inline]] std::span<const Move> forward(const State& state) {
        return has_small_steps() ? forward_except(state, 0).moves : forward(state, false);
    }
    std::span<const Move> forward(const State& state, bool lists_blocked);
    // The same, but without the steps to the cells of `known`, which must have no boxes. It needs
    // has_small_steps(). Bit N of `left_out` says whether the move at place N of the whole list is
    // such a step.
    struct Shortlist {
        std::span<const Move> moves;
        std::uint32_t left_out = 0;
    };
    Shortlist forward_except(const State& state, std::uint64_t known);
    bool has_small_steps() const { return !small_steps_.empty(); }
    // The steps and pulls that undo a move. Each leads to a state from which this one is reached.
    std::span<const Move> backward(const State& state, bool lists_blocked = false);

private:
    // A step on a small board, with all that depends on the walls worked out in advance.
    struct SmallStep {
        std::uint64_t ahead = 0;     // A box on this cell makes the step a push.
        std::uint64_t blockers = 0;  // It is blocked if all these have boxes. For a wall, none.
        std::array<Move, 2> walk_or_push;
    };

    Move step(Cell player, Direction direction) const;
    bool has_box(const State& state, Cell cell) const {
        return encoding_.has_box(state.record, cell, encoding_.bit_of(cell));
    }
    template <typename MoveOfBox>
    std::span<const Move> moves_of_boxes(const State& state, bool lists_blocked, MoveOfBox move_of);

    Board board_;
    BoxEncoding encoding_;
    Metric metric_;
    DirectionOrder order_;
    std::vector<std::array<Move, 4>> steps_;             // By State::player, with no boxes.
    std::vector<std::array<SmallStep, 4>> small_steps_;  // The same, for a small board.
    std::vector<Move> moves_;
    std::vector<Cell> boxes_;
    Region region_;
};

// This has no branch, because the processor could not predict which steps are blocked.
[[gnu::always_inline]] inline Moves::Shortlist Moves::forward_except(const State& state,
                                                                     std::uint64_t known) {
    const std::uint64_t boxes = BoxEncoding::small_boxes(state.record);
    Move* const first = moves_.data();
    Move* end = first;
    std::uint32_t left_out = 0;
    std::uint32_t place = 0;
#pragma GCC unroll 4
    for (const SmallStep& step : small_steps_[state.player]) {
        *end = step.walk_or_push[static_cast<std::size_t>((boxes & step.ahead) != 0)];
        const auto is_legal = static_cast<std::uint32_t>((~boxes & step.blockers) != 0);
        const auto is_known = static_cast<std::uint32_t>((known & step.ahead) != 0);
        end += is_legal - is_known;
        left_out |= is_known << place;
        place += is_legal;
    }
    return {{first, end}, left_out};
}

}  // namespace sokoscope
