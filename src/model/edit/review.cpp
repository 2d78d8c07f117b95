#include "model/edit/review.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/level.h"
#include "core/words.h"
#include "deadlock/squares.h"

namespace sokoscope {
namespace {

template <typename Test>
std::vector<GridPoint> squares_where(const Grid& grid, Test test) {
    std::vector<GridPoint> squares;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (test(grid.at(x, y), x, y)) {
                squares.push_back({x, y});
            }
        }
    }
    return squares;
}

void review_counts(const Grid& grid, DraftReview& review) {
    const auto players = squares_where(grid, [](Tile tile, int, int) { return tile.player; });
    const int boxes = grid.count(&Tile::box);
    const int goals = grid.count(&Tile::goal);
    if (exceeds_size_limit(grid)) {
        review.problems.push_back({fmt::format("Larger than {0} x {0}", max_board_side)});
    }
    if (players.empty()) {
        review.problems.push_back({"No player"});
    } else if (players.size() > 1) {
        review.problems.push_back({fmt::format("{} players", players.size()), players});
    }
    if (boxes == 0) {
        review.problems.push_back({"No box"});
    }
    if (goals == 0) {
        review.problems.push_back({"No goal"});
    }
    if (const auto warning = unequal_counts_warning(grid); warning && boxes > 0 && goals > 0) {
        review.problems.push_back({*warning});
    }
}

void note_places(DraftReview& review, std::vector<GridPoint> places, std::string_view one,
                 std::string_view many) {
    if (!places.empty()) {
        review.problems.push_back({counted(places.size(), one, many), std::move(places)});
    }
}

void review_floor(const Grid& grid, DraftReview& review) {
    const Board board(grid);
    const auto outside = [&](int x, int y) { return !board.is_floor(board.cell_at(x, y)); };
    review.outside =
        squares_where(grid, [&](Tile tile, int x, int y) { return !tile.wall && outside(x, y); });
    note_places(review,
                squares_where(grid, [&](Tile tile, int x,
                                        int y) { return tile.box != tile.goal && outside(x, y); }),
                "box or goal is walled off", "boxes or goals are walled off");
}

// Dead cells depend on walls and goals alone, so they are shown before there is a player, and
// while boxes still outnumber goals.
void review_dead_cells(Grid grid, DraftReview& review) {
    const Grid drawn = grid;
    const auto goals = squares_where(grid, [](Tile tile, int, int) { return tile.goal; });
    if (goals.empty()) {
        return;
    }
    for (const GridPoint box : squares_where(grid, [](Tile tile, int, int) { return tile.box; })) {
        grid.at(box.x, box.y).box = false;
    }
    if (grid.count(&Tile::player) == 0) {
        grid.at(goals[0].x, goals[0].y).player = true;
    }
    const Board board(grid);
    std::vector<GridPoint> stuck;
    for (const Cell cell : dead_squares(board)) {
        review.dead.push_back({board.x_of(cell), board.y_of(cell)});
        if (drawn.at(board.x_of(cell), board.y_of(cell)).box) {
            stuck.push_back(review.dead.back());
        }
    }
    note_places(review, std::move(stuck), "box can never reach a goal",
                "boxes can never reach a goal");
}

}  // namespace

DraftReview review_draft(const Grid& grid) {
    DraftReview review{.playable = !why_invalid(grid)};
    review_counts(grid, review);
    if (exceeds_size_limit(grid)) {
        return review;
    }
    if (grid.count(&Tile::player) == 1) {
        review_floor(grid, review);
    }
    review_dead_cells(grid, review);
    return review;
}

}  // namespace sokoscope
