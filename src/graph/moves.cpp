#include "graph/moves.h"

#include <optional>

namespace sokoscope {

Moves::Moves(const Board& board, const StateStore& store, const DirectionOrder& order)
    : board_(board),
      encoding_(store.encoding()),
      metric_(store.metric()),
      order_(order),
      moves_(2 * order.size()),
      region_(board) {
    if (metric_ == Metric::pushes) {
        return;
    }
    steps_.resize(board.floor_cells().size());
    small_steps_.resize(encoding_.is_small() ? steps_.size() : 0);
    for (unsigned player = 0; player < steps_.size(); ++player) {
        for (std::size_t turn = 0; turn < order.size(); ++turn) {
            const Move walk = steps_[player][turn] = step(encoding_.cell_of(player), order[turn]);
            if (encoding_.is_small() && !walk.is_blocked) {
                Move push = walk;
                push.box = board.neighbour(walk.player, walk.direction);
                const std::uint64_t ahead = encoding_.small_bit(walk.player);
                const std::uint64_t beyond =
                    board.is_floor(push.box) ? encoding_.small_bit(push.box) : 0;
                small_steps_[player][turn] = {ahead, ahead | beyond, {walk, push}};
            }
        }
    }
}

Move Moves::step(Cell player, Direction direction) const {
    const Cell ahead = board_.neighbour(player, direction);
    return {ahead, 0, direction, !board_.is_floor(ahead), encoding_.bit_of(ahead)};
}

// `move_of` gives nothing if the player cannot walk to the right side of the box.
template <typename MoveOfBox>
std::span<const Move> Moves::moves_of_boxes(const State& state, bool lists_blocked,
                                            MoveOfBox move_of) {
    encoding_.unpack(state.record, boxes_);
    region_.fill(encoding_.cell_of(state.player), boxes_);
    moves_.clear();
    for (const Cell box : boxes_) {
        for (const Direction direction : order_) {
            if (const std::optional<Move> move = move_of(box, direction);
                move && (lists_blocked || !move->is_blocked)) {
                moves_.push_back(*move);
            }
        }
    }
    return moves_;
}

std::span<const Move> Moves::forward(const State& state, bool lists_blocked) {
    if (metric_ == Metric::pushes) {
        return moves_of_boxes(state, lists_blocked, [&](Cell box, Direction direction) {
            const Cell beyond = board_.neighbour(box, direction);
            return region_.contains(board_.neighbour(box, opposite(direction)))
                       ? std::optional(Move{box, beyond, direction, !region_.is_vacant(beyond),
                                            encoding_.bit_of(box)})
                       : std::nullopt;
        });
    }
    Move* end = moves_.data();
    for (const Move& walk : steps_[state.player]) {
        Move& move = *end = walk;
        if (encoding_.has_box(state.record, walk.player, walk.player_bit)) {
            move.box = board_.neighbour(walk.player, walk.direction);
            move.is_blocked = !board_.is_floor(move.box) || has_box(state, move.box);
        }
        end += static_cast<std::size_t>(lists_blocked || !move.is_blocked);
    }
    return {moves_.data(), end};
}

std::span<const Move> Moves::backward(const State& state, bool lists_blocked) {
    if (metric_ == Metric::pushes) {
        return moves_of_boxes(state, lists_blocked, [&](Cell box, Direction direction) {
            const Cell beside = board_.neighbour(box, direction);
            if (!region_.contains(beside)) {
                return std::optional<Move>();
            }
            const Cell beyond = board_.neighbour(beside, direction);
            return std::optional(Move{beyond, beside, direction, !region_.is_vacant(beyond),
                                      encoding_.bit_of(beyond)});
        });
    }
    const Cell player = encoding_.cell_of(state.player);
    Move* end = moves_.data();
    for (Move move : steps_[state.player]) {
        move.is_blocked = move.is_blocked || has_box(state, move.player);
        if (lists_blocked || !move.is_blocked) {
            *end++ = move;
        }
        // The player who steps away from a box may pull it along, or leave it.
        if (!move.is_blocked &&
            has_box(state, board_.neighbour(player, opposite(move.direction)))) {
            move.box = player;
            *end++ = move;
        }
    }
    return {moves_.data(), end};
}

}  // namespace sokoscope
