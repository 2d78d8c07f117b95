#include "model/edit/draft.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sokoscope {

void paint_square(Grid& grid, Brush brush, GridPoint square) {
    const auto [x, y] = square;
    Tile tile = tile_of(brush);
    const Tile old = grid.at(x, y);
    if (brush == Brush::goal) {
        tile.box = old.box;
        tile.player = old.player;
    } else if (tile.box || tile.player) {
        tile.goal = tile.goal || old.goal;
    }
    if (tile_of(brush).player) {
        for (int row = 0; row < grid.height(); ++row) {
            for (int column = 0; column < grid.width(); ++column) {
                grid.at(column, row).player = false;
            }
        }
    }
    grid.at(x, y) = tile;
}

Tile tile_of(Brush brush) {
    return {.wall = brush == Brush::wall,
            .goal = brush == Brush::goal || brush == Brush::player_on_goal ||
                    brush == Brush::box_on_goal,
            .box = brush == Brush::box || brush == Brush::box_on_goal,
            .player = brush == Brush::player || brush == Brush::player_on_goal};
}

void Draft::paint_line(Brush brush, GridPoint from, GridPoint to) {
    // Dragging the player moves it, and must not erase the squares on the way.
    const bool carried = tile_of(brush).player;
    Grid painted = carried ? before_stroke() : grid();
    const int steps = carried ? 0 : std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    for (int step = 0; step <= steps; ++step) {
        const double share = steps == 0 ? 1 : static_cast<double>(step) / steps;
        const auto x = static_cast<int>(std::lround(std::lerp(from.x, to.x, share)));
        const auto y = static_cast<int>(std::lround(std::lerp(from.y, to.y, share)));
        if (painted.contains(x, y)) {
            paint_square(painted, brush, {x, y});
        }
    }
    sketch(std::move(painted));
}

void Draft::sketch(Grid picture) {
    if (in_stroke_) {
        pictures_[present_] = std::move(picture);
    } else if (picture != grid()) {
        replace(std::move(picture));
        in_stroke_ = true;
    }
}

void Draft::end_stroke() {
    if (std::exchange(in_stroke_, false) && grid() == pictures_[present_ - 1]) {
        pictures_.resize(present_--);
    }
}

void Draft::replace(Grid grid) {
    end_stroke();
    if (grid != pictures_[present_]) {
        pictures_.resize(++present_);
        pictures_.push_back(std::move(grid));
    }
}

void Draft::undo() {
    end_stroke();
    present_ -= can_undo() ? 1 : 0;
}

void Draft::redo() {
    end_stroke();
    present_ += can_redo() ? 1 : 0;
}

}  // namespace sokoscope
