#include "core/level.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "core/words.h"

namespace sokoscope {
namespace {

Board checked_board(const Grid& grid) {
    if (const auto reason = why_invalid(grid)) {
        throw std::invalid_argument(*reason);
    }
    return Board(grid);
}

}  // namespace

Level::Level(const Grid& grid) : board(checked_board(grid)) {
    for (const Cell cell : board.floor_cells()) {
        const Tile tile = grid.at(board.x_of(cell), board.y_of(cell));
        if (tile.player) {
            start.player = cell;
        } else if (tile.box) {
            start.boxes.push_back(cell);
            start.weights.push_back(tile.weight);
        }
    }
    if (std::ranges::all_of(start.weights, [](BoxWeight weight) { return weight == 0; })) {
        start.weights.clear();
    }
}

Level Level::starting_at(Position position) const {
    Level later = *this;
    later.start = std::move(position);
    return later;
}

std::optional<std::string> why_invalid(const Grid& grid) {
    if (exceeds_size_limit(grid)) {
        return fmt::format("the board is {} x {}, past the limit of {} x {}", grid.width(),
                           grid.height(), max_board_side, max_board_side);
    }
    const int players = grid.count(&Tile::player);
    if (players == 0) {
        return "the level has no player";
    }
    if (players > 1) {
        return fmt::format("the level has {} players", players);
    }
    if (grid.count(&Tile::box) == 0) {
        return "the level has no box";
    }
    if (grid.count(&Tile::goal) == 0) {
        return "the level has no goal";
    }
    return std::nullopt;
}

std::optional<std::string> unequal_counts_warning(const Grid& grid) {
    const int boxes = grid.count(&Tile::box);
    const int goals = grid.count(&Tile::goal);
    if (boxes == goals) {
        return std::nullopt;
    }
    return fmt::format("{}, {}: solved when {}", counted(boxes, "box", "boxes"),
                       counted(goals, "goal", "goals"),
                       boxes > goals ? "every goal is covered" : "every box is on a goal");
}

Grid to_grid(const Board& board, const Position& position) {
    Grid grid(board.width(), board.height());
    const auto tile = [&](Cell cell) -> Tile& {
        return grid.at(board.x_of(cell), board.y_of(cell));
    };
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const Cell cell = board.cell_at(x, y);
            tile(cell) = {.wall = board.is_wall(cell), .goal = board.is_goal(cell)};
        }
    }
    for (const Cell box : board.outside_boxes()) {
        tile(box).box = true;
    }
    for (const Cell box : position.boxes) {
        tile(box).box = true;
        tile(box).weight = position.weight_at(box);
    }
    tile(position.player).player = true;
    return grid;
}

}  // namespace sokoscope
