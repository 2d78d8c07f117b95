#pragma once

#include <span>
#include <vector>

#include <array>
#include "core/region.h"
#include "search/options.h"
#include "search/store/state_store.h"

namespace sokoscope {

// The moves that can be made from the states of a store, in the order in which they are tried.
// What it returns holds until the next call.
class Successors {
public:
    Successors(const Level& level, const SearchOptions& options, const StateStore& store);

    [[gnu::always_inline]] std::span<const Move> of(const State& state) {
        return metric_ == Metric::pushes ? pushes(state, false) : open_steps(state);
    }
    std::span<const Move> with_blocked(const State& state) {
        return metric_ == Metric::pushes ? pushes(state, true)
                                         : meet_boxes(state, steps_from(state.player), true);
    }

private:
    // The steps from a cell if there were no boxes.
    struct Steps {
        std::array<Move, 4> moves;
        std::size_t count = 0;
    };

    Steps steps_from(Cell player) const;
    [[gnu::always_inline]] std::span<const Move> open_steps(const State& state) {
        return meet_boxes(state, unwalled_[state.player], false);
    }
    std::span<const Move> meet_boxes(const State& state, const Steps& steps, bool lists_blocked);
    std::span<const Move> pushes(const State& state, bool lists_blocked);

    const Board& board_;
    const StateStore& store_;
    Metric metric_;
    DirectionOrder order_;
    std::vector<Steps> unwalled_;  // By cell, those that no wall blocks.
    std::vector<Move> moves_;
    Position position_;
    Region region_;
};

[[gnu::always_inline]] inline std::span<const Move> Successors::meet_boxes(const State& state,
                                                                           const Steps& steps,
                                                                           bool lists_blocked) {
    const PackedBoxes boxes = store_.boxes_of(state);
    Move* const first = moves_.data();
    Move* end = first;
    for (const Move& step : std::span(steps.moves).first(steps.count)) {
        Move& move = *end++ = step;
        if (boxes.contains(step.player, step.player_bit)) {
            move.box = board_.neighbour(step.player, step.direction);
            move.is_blocked = !board_.is_floor(move.box) || boxes.contains(move.box);
            end -= move.is_blocked && !lists_blocked ? 1 : 0;
        }
    }
    return {first, end};
}

}  // namespace sokoscope
