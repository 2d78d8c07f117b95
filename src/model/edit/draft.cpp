#include "model/edit/draft.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sokoscope {
namespace {

void paint_tile(Grid& grid, Brush brush, int x, int y) {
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

}  // namespace

Tile tile_of(Brush brush) {
    return {.wall = brush == Brush::wall,
            .goal = brush == Brush::goal || brush == Brush::player_on_goal ||
                    brush == Brush::box_on_goal,
            .box = brush == Brush::box || brush == Brush::box_on_goal,
            .player = brush == Brush::player || brush == Brush::player_on_goal};
}

Draft::Draft(std::vector<Grid> pictures)
    : pictures_(std::move(pictures)), present_(pictures_.size() - 1) {}

void Draft::paint_line(Brush brush, GridPoint from, GridPoint to) {
    // A dragged player is carried, and must not rub out what it passes over.
    const bool carried = tile_of(brush).player;
    Grid painted = carried && in_stroke_ ? pictures_[present_ - 1] : grid();
    const int steps = carried ? 0 : std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    for (int step = 0; step <= steps; ++step) {
        const double share = steps == 0 ? 1 : static_cast<double>(step) / steps;
        const auto x = static_cast<int>(std::lround(std::lerp(from.x, to.x, share)));
        const auto y = static_cast<int>(std::lround(std::lerp(from.y, to.y, share)));
        if (painted.contains(x, y)) {
            paint_tile(painted, brush, x, y);
        }
    }
    if (in_stroke_) {
        pictures_[present_] = std::move(painted);
    } else if (painted != grid()) {
        replace(std::move(painted));
        in_stroke_ = true;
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
