#include "core/replay.h"

#include <stdexcept>

namespace sokoscope {

Replay replay(const Level& level, std::span<const Direction> route) {
    Replay result{.end = level.start};
    for (const Direction direction : route) {
        const Step step = take_step(level.board, result.end, direction);
        if (step == Step::blocked) {
            result.first_bad_move = result.moves + 1;
            return result;
        }
        result.lurd += letter_of(direction, step == Step::push);
        result.moves += 1;
        result.pushes += step == Step::push ? 1 : 0;
        result.cost += cost_of_step(level.board, result.end, direction, step);
    }
    result.solved = is_solved(level.board, result.end);
    return result;
}

Route route_of(std::string_view lurd) {
    Route route;
    for (const char letter : lurd) {
        const auto direction = direction_of(letter);
        if (!direction) {
            throw std::invalid_argument("moves are written with l, u, r and d");
        }
        route.push_back(*direction);
    }
    return route;
}

}  // namespace sokoscope
