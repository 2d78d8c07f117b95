#include "model/play/pull_hint.h"

#include <algorithm>
#include <span>
#include <utility>

#include "explain/legs.h"
#include "model/play/box_routes.h"

namespace sokoscope {
namespace {

constexpr double seconds_for_a_pull = 20;

Level with_goals_at(const Level& level, const Position& target) {
    const Board& board = level.board;
    Grid grid = to_grid(board, level.start);
    for (const Cell cell : board.floor_cells()) {
        grid.at(board.x_of(cell), board.y_of(cell)).goal = target.has_box(cell);
    }
    return Level(grid);
}

}  // namespace

void PullHint::start(PushLine win) {
    hide();
    line_ = std::move(win);
}

void PullHint::hide() {
    job_.cancel();
    state_ = State::hidden;
}

void PullHint::ask(const Game& game) {
    pulls_ = game.pushes();
    const bool is_stuck = std::ranges::all_of(
        game.position().boxes, [&](Cell box) { return BoxRoutes(game, box).targets().empty(); });
    state_ = is_stuck ? State::dead_end : read_line(game) ? State::shown : State::thinking;
    if (state_ == State::thinking && !job_.pending()) {
        job_.start({with_goals_at(game.level(), game.position()), Aim::fewest_moves_if_easy,
                    seconds_for_a_pull},
                   solver_team_size());
    }
}

void PullHint::follow(const Game& game) {
    if (state_ != State::hidden && pulls_ != game.pushes()) {
        // It stays while the player pulls that box along its way.
        const Cell end = state_ == State::shown ? way_.back() : Cell{0};
        pulls_ = game.pushes();
        if (state_ != State::shown || !read_line(game) || way_.back() != end) {
            hide();
        }
    }
    if (const auto answer = job_.take()) {
        if (answer->status == Status::solved) {
            line_ = pushes_along(game.level(), answer->route);
        }
        state_ = answer->status == Status::unsolvable ? State::dead_end
                 : read_line(game)                    ? State::shown
                                                      : State::none_found;
    }
}

// Finds where the line first comes to the game's position.
bool PullHint::read_line(const Game& game) {
    const Board& board = game.level().board;
    const std::span<const Push> line = line_;
    Position position = game.level().start;
    for (std::size_t done = 0; done < line.size(); ++done) {
        make_pushes(board, position, line.subspan(done, 1));
        // Before the first pull, the player can jump to any square.
        if (game.pushes().empty() ? position.boxes == game.position().boxes
                                  : differ_only_by_walking(board, game.position(), position)) {
            way_ = legs_of(board, line.first(done + 1)).back().way;
            std::ranges::reverse(way_);
            first_pull_ = {way_.front(), opposite(line[done].direction)};
            return true;
        }
    }
    return false;
}

}  // namespace sokoscope
