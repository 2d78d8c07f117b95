#include "model/play/plain_deadlocks.h"

#include <algorithm>

#include "deadlock/detector.h"
#include "deadlock/squares.h"

namespace sokoscope {

void PlainDeadlocks::start(const Game& game) {
    const Level& level = game.level();
    dead_squares_ = game.is_backward() ? dead_squares_for_pulls(level.board, level.start.boxes)
                                       : sokoscope::dead_squares(level.board);
    starts_lost_ = look_at(game, game.start()).has_value();
    seen_boxes_ = game.position().boxes;
    found_ = look_at(game, game.position());
}

void PlainDeadlocks::follow(const Game& game) {
    if (seen_boxes_ != game.position().boxes) {
        seen_boxes_ = game.position().boxes;
        found_ = look_at(game, game.position());
    }
}

bool PlainDeadlocks::is_dead(Cell cell) const {
    return std::ranges::binary_search(dead_squares_, cell);
}

// Such a deadlock never goes away again, so bisection finds the push that made it.
void PlainDeadlocks::go_back(Game& game) {
    if (!can_go_back()) {
        return;
    }
    std::size_t clear = 0;
    std::size_t lost = game.moves();
    while (clear + 1 < lost) {
        game.seek((clear + lost) / 2);
        (look_at(game, game.position()) ? lost : clear) = game.moves();
    }
    game.seek(clear);
    follow(game);
}

std::optional<Evidence> PlainDeadlocks::look_at(const Game& game, const Position& position) const {
    if (!game.is_backward()) {
        return find_deadlock(game.level().board, position,
                             {Rule::corners, Rule::squares, Rule::freeze});
    }
    const auto box = std::ranges::find_if(position.boxes, [&](Cell cell) { return is_dead(cell); });
    return box == position.boxes.end() ? std::nullopt : std::optional(pull_evidence(*box));
}

}  // namespace sokoscope
