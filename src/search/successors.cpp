#include "search/successors.h"

namespace sokoscope {

Successors::Successors(const Level& level, const SearchOptions& options, const StateStore& store)
    : board_(level.board),
      store_(store),
      metric_(options.metric),
      order_(options.order),
      unwalled_(board_.cell_count()),
      moves_(order_.size() * (level.start.boxes.size() + 1)),
      region_(level.board) {
    for (const Cell cell : board_.floor_cells()) {
        Steps& open = unwalled_[cell];
        for (const Move step : steps_from(cell).moves) {
            if (!step.is_blocked) {
                open.moves[open.count++] = step;
            }
        }
    }
}

Successors::Steps Successors::steps_from(Cell player) const {
    Steps steps;
    for (const Direction direction : order_) {
        const Cell ahead = board_.neighbour(player, direction);
        steps.moves[steps.count++] = {ahead, 0, direction, !board_.is_floor(ahead),
                                      store_.packing().bit_of(ahead)};
    }
    return steps;
}

std::span<const Move> Successors::pushes(const State& state, bool lists_blocked) {
    store_.unpack(state, position_);
    region_.fill(position_.player, position_.boxes);
    std::size_t count = 0;
    for (const Cell box : position_.boxes) {
        for (const Direction direction : order_) {
            const Cell beyond = board_.neighbour(box, direction);
            const bool is_blocked = !region_.is_vacant(beyond);
            if (region_.contains(board_.neighbour(box, opposite(direction))) &&
                (lists_blocked || !is_blocked)) {
                moves_[count++] = {box, beyond, direction, is_blocked};
            }
        }
    }
    return std::span(moves_).first(count);
}

}  // namespace sokoscope
