#include "model/edit/toolbox.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace sokoscope {
namespace {

template <typename Visit>
void for_each_square(GridArea area, Visit visit) {
    for (int y = area.first.y; y <= area.last.y; ++y) {
        for (int x = area.first.x; x <= area.last.x; ++x) {
            visit(x, y);
        }
    }
}

// A rectangle of wall is meant as a room, so only its edge is painted.
Grid with_rectangle(Grid grid, Brush brush, GridArea area) {
    for_each_square(area, [&](int x, int y) {
        const bool on_edge =
            x == area.first.x || x == area.last.x || y == area.first.y || y == area.last.y;
        if (on_edge || brush != Brush::wall) {
            paint_square(grid, brush, {x, y});
        }
    });
    return grid;
}

// The squares that look like the first, and are joined to it side by side.
Grid flooded(Grid grid, Brush brush, GridPoint first) {
    const Tile look = grid.at(first.x, first.y);
    std::vector<bool> seen(grid.width() * grid.height());
    for (std::vector<GridPoint> open{first}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        if (grid.contains(x, y) && !seen[y * grid.width() + x] &&
            symbol_of(grid.at(x, y)) == symbol_of(look)) {
            seen[y * grid.width() + x] = true;
            paint_square(grid, brush, {x, y});
            open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
        }
    }
    return grid;
}

}  // namespace

GridArea GridArea::between(GridPoint one, GridPoint other) {
    return {{std::min(one.x, other.x), std::min(one.y, other.y)},
            {std::max(one.x, other.x), std::max(one.y, other.y)}};
}

void Toolbox::choose(EditTool tool) {
    end();
    deselect();
    tool_ = tool;
}

void Toolbox::begin(GridPoint point, Brush brush, bool copies) {
    end();
    stroke_ = {brush, point, point, draft_.grid()};
    if (const auto area = selection(); area && area->contains(point)) {
        stroke_->carried_from = area->first;
        if (copies) {
            selection_->beneath = draft_.grid();
            for_each_square({{}, {area->width() - 1, area->height() - 1}},
                            [&](int x, int y) { selection_->piece.at(x, y).player = false; });
        }
        return;
    }
    deselect();
    if (tool_ != EditTool::select) {
        go_on(point);
    }
}

void Toolbox::go_on(GridPoint point) {
    if (!in_stroke()) {
        return;
    }
    const Stroke stroke = *stroke_;
    stroke_->last = point;
    const GridArea area = GridArea::between(on_sheet(stroke.start), on_sheet(point));
    // A click outside the sheet only drops the selection. It selects nothing unless the pointer
    // then moves.
    const bool has_area = draft_.grid().contains(stroke.start.x, stroke.start.y) ||
                          on_sheet(stroke.start) != on_sheet(point);
    if (stroke.carried_from) {
        carry_to({stroke.carried_from->x + point.x - stroke.start.x,
                  stroke.carried_from->y + point.y - stroke.start.y});
    } else if (tool_ == EditTool::select) {
        has_area ? select(area) : deselect();
    } else if (tool_ == EditTool::pen || tile_of(stroke.brush).player) {
        draft_.paint_line(stroke.brush, stroke.last, point);
    } else if (const Grid& before = draft_.before_stroke(); tool_ == EditTool::rectangle) {
        draft_.sketch(has_area ? with_rectangle(before, stroke.brush, area) : before);
    } else {
        draft_.sketch(before.contains(point.x, point.y) ? flooded(before, stroke.brush, point)
                                                        : before);
    }
    stroke_->left = draft_.grid();
}

void Toolbox::end() {
    stroke_.reset();
    draft_.end_stroke();
}

std::optional<GridArea> Toolbox::selection() const {
    return selection_ && selection_->shown == draft_.grid() ? std::optional(selection_->area)
                                                            : std::nullopt;
}

void Toolbox::move_selection(GridPoint step) {
    end();
    if (const auto area = selection()) {
        carry_to({area->first.x + step.x, area->first.y + step.y});
        draft_.end_stroke();
    }
}

void Toolbox::clear_selection() {
    end();
    if (selection()) {
        draft_.replace(selection_->beneath);
    }
    deselect();
}

GridPoint Toolbox::on_sheet(GridPoint point) const {
    return {std::clamp(point.x, 0, draft_.grid().width() - 1),
            std::clamp(point.y, 0, draft_.grid().height() - 1)};
}

void Toolbox::select(GridArea area) {
    selection_ = {area, Grid(area.width(), area.height()), draft_.grid(), draft_.grid()};
    for_each_square(area, [&](int x, int y) {
        selection_->piece.at(x - area.first.x, y - area.first.y) =
            std::exchange(selection_->beneath.at(x, y), {});
    });
}

void Toolbox::carry_to(GridPoint corner) {
    if (!selection()) {
        return;
    }
    auto& [area, piece, beneath, shown] = *selection_;
    corner = {std::clamp(corner.x, 0, beneath.width() - piece.width()),
              std::clamp(corner.y, 0, beneath.height() - piece.height())};
    if (corner == area.first) {
        return;
    }
    area = {corner, {corner.x + piece.width() - 1, corner.y + piece.height() - 1}};
    shown = beneath;
    for_each_square(area, [&](int x, int y) {
        selection_->shown.at(x, y) = selection_->piece.at(x - corner.x, y - corner.y);
    });
    draft_.sketch(shown);
}

}  // namespace sokoscope
