#pragma once

#include <span>
#include <vector>

#include "core/region.h"
#include "search/options.h"
#include "search/store/state_store.h"

namespace sokoscope {

// One edge of the state graph: a step, or by pushes a walk of any length and then a push.
struct Move {
    Cell player = 0;  // Where the player ends, and so where a box that is pushed stood.
    Cell box = 0;     // Where that box ends; 0 if there is none.
    Direction direction = Direction::up;
    bool is_blocked = false;

    bool is_push() const { return box != 0; }
};

// The moves that can be made from the states of a store, in the order in which they are tried.
// What it returns holds until the next call.
class Successors {
public:
    Successors(const Level& level, const SearchOptions& options, const StateStore& store);

    std::span<const Move> of(State state) {
        return metric_ == Metric::moves ? steps(state, false) : pushes(state, false);
    }
    std::span<const Move> with_blocked(State state) {
        return metric_ == Metric::moves ? steps(state, true) : pushes(state, true);
    }

private:
    std::span<const Move> steps(State state, bool lists_blocked);
    std::span<const Move> pushes(State state, bool lists_blocked);

    const Board& board_;
    const StateStore& store_;
    Metric metric_;
    DirectionOrder order_;
    std::vector<Move> moves_;
    Position position_;
    Region region_;
};

inline std::span<const Move> Successors::steps(State state, bool lists_blocked) {
    const PackedBoxes boxes = store_.boxes_of(state.layout);
    Move* const first = moves_.data();
    Move* end = first;
    for (const Direction direction : order_) {
        const Cell ahead = board_.neighbour(state.player, direction);
        Move move{ahead, 0, direction, !board_.is_floor(ahead)};
        if (boxes.contains(ahead)) {
            move.box = board_.neighbour(ahead, direction);
            move.is_blocked = !board_.is_floor(move.box) || boxes.contains(move.box);
        }
        *end = move;
        end += lists_blocked || !move.is_blocked ? 1 : 0;
    }
    return {first, end};
}

}  // namespace sokoscope
