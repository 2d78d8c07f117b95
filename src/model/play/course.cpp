#include "model/play/course.h"

#include <algorithm>
#include <span>

#include "explain/legs.h"

namespace sokoscope {

void Course::lay(const Game& game, const PushLine& plan) {
    if (along(game, plan).empty()) {
        stages_ = stages_of(game.rest_of_level(), plan);
        passed_ = {game.pushes()};
    }
    win_ = game.pushes();
    win_.insert(win_.end(), plan.begin(), plan.end());
}

bool Course::follow(const Game& game) {
    while (is_laid() &&
           std::ranges::mismatch(passed_.back(), game.pushes()).in1 != passed_.back().end()) {
        passed_.pop_back();
    }
    if (!is_laid() || game.is_won()) {
        *this = {};
        return false;
    }
    // The last stage ends with the win, and so is never counted as done.
    for (std::size_t stage = stages_done(); stage + 1 < size(); ++stage) {
        if (differ_only_by_walking(game.level().board, game.position(), stages_[stage].end)) {
            passed_.resize(stage + 2, game.pushes());
            return true;
        }
    }
    return false;
}

std::vector<Stage> Course::along(const Game& game, const PushLine& plan) const {
    std::vector<Stage> left;
    const Board& board = game.level().board;
    Position position = game.position();
    for (std::size_t made = 0; is_laid() && made < plan.size(); ++made) {
        make_pushes(board, position, std::span(plan).subspan(made, 1));
        const Stage& next = stages_[stages_done() + left.size()];
        if (!differ_only_by_walking(board, position, next.end)) {
            continue;
        }
        const std::size_t first_push = left.empty() ? 0 : left.back().end_push;
        left.push_back(next);
        left.back().first_push = first_push;
        left.back().end_push = made + 1;
        if (stages_done() + left.size() == size()) {
            return made + 1 == plan.size() ? left : std::vector<Stage>();
        }
    }
    return {};
}

}  // namespace sokoscope
