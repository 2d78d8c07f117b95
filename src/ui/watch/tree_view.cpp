#include "ui/watch/tree_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/words.h"
#include "model/watch/narration.h"
#include "model/watch/tree_layout.h"
#include "ui/kit/draw.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

constexpr float tree_zoom_step = 1.3F;
constexpr float farthest_tree_zoom = -3;
constexpr float nearest_tree_zoom = 3;

// Where each board of the tree lies.
struct TreeGrid {
    TreeGrid(const TreeLayout& layout, const Board& board, Rect room, Point widest_cell)
        : cell{std::min(room.width / static_cast<float>(layout.columns), widest_cell.x),
               std::min(room.height / static_cast<float>(layout.rows), widest_cell.y)},
          area(room.centred(cell.x * static_cast<float>(layout.columns),
                            cell.y * static_cast<float>(layout.rows))) {
        const float tile = fit_board(board.width(), board.height(),
                                     {0, 0, cell.x - px(10), cell.y * 0.9F - px(14)})
                               .tile;
        size = {tile * static_cast<float>(board.width()),
                tile * static_cast<float>(board.height())};
        has_dots = size.y < px(17) || size.x < px(17);
        if (has_dots) {
            size.x = size.y = std::clamp(std::min(cell.x, cell.y) * 0.62F, px(4), px(14));
        }
    }

    Rect place_of(const TreeNode& node) const {
        return Rect{area.x + node.column * cell.x, area.y + static_cast<float>(node.row) * cell.y,
                    cell.x, cell.y}
            .centred(size.x, size.y);
    }

    Point cell;
    Rect area;
    Point size;
    bool has_dots;  // There is no room for boards.
};

void draw_tree_edge(const TreeGrid& grid, Rect parent, Rect child, Colour colour, float thickness) {
    if (grid.has_dots || parent.centre().x == child.centre().x) {
        draw_line(parent.centre(), child.centre(), colour, thickness);
        return;
    }
    const float middle = (parent.bottom() + child.y) / 2;
    draw_curve(
        std::array{Point{parent.centre().x, parent.bottom()}, Point{parent.centre().x, middle},
                   Point{child.centre().x, middle}, Point{child.centre().x, child.y}},
        colour, thickness);
}

void draw_tree_edges(const TreeLayout& layout, const TreeGrid& grid, StateId picked, Colour path) {
    for (const TreeNode& node : layout.nodes) {
        const Rect place = grid.place_of(node);
        if (node.parent) {
            draw_tree_edge(grid, grid.place_of(layout.nodes[*node.parent]), place, theme().faint,
                           px(1.5F));
        }
        if (node.children_left_out > 0 && !grid.has_dots) {
            draw_text({place.centre().x + px(5), place.bottom() + px(2), px(40), px(12)},
                      fmt::format("+{}", node.children_left_out), note_style());
        }
    }
    for (const TreeNode* node = &*std::ranges::find(layout.nodes, picked, &TreeNode::state);
         node->parent; node = &layout.nodes[*node->parent]) {
        draw_tree_edge(grid, grid.place_of(layout.nodes[*node->parent]), grid.place_of(*node), path,
                       px(2.5F));
    }
}

void draw_tree_depths(const TreeLayout& layout, const TreeGrid& grid, int first_depth,
                      Rect margin) {
    const int every = grid.cell.y >= px(15) ? 1 : grid.cell.y >= px(8) ? 2 : 5;
    for (int row = 0; row < layout.rows; ++row) {
        const float y = grid.place_of({.row = row}).centre().y;
        if ((first_depth + row) % every == 0) {
            draw_text({margin.x, y, margin.width, 0}, abbreviated(first_depth + row),
                      note_style(Align::right));
        }
    }
}

// Frontier states have square corners, so colour is not their only sign.
void draw_tree_node(Watch& watch, const Overlays& overlays, const TreeGrid& grid,
                    const TreeNode& node, Colour path) {
    const Record& search = watch.search();
    const Rect place = grid.place_of(node);
    const Touch pointer = touch(place, fmt::format("Tree state {}", node.state),
                                grid.has_dots ? Control::Kind::area : Control::Kind::button);
    const bool is_picked = node.state == watch.picked_out();
    const bool is_expanded = search.expansion_of(node.state).has_value();
    const Colour colour = is_picked ? path : is_expanded ? theme().visited : theme().frontier;
    if (grid.has_dots) {
        const Rect dot = place.inset(is_picked || pointer.hovered ? -px(2) : 0);
        draw_box(dot, colour, is_expanded ? dot.width / 2 : 0);
    } else {
        draw_board(state_scene(watch, overlays, search.position(node.state)), place);
        draw_outline(place.inset(-px(1)), colour, is_expanded ? px(5) : 0,
                     px(is_picked || pointer.hovered ? 3 : 1.5F));
    }
    if (pointer.hovered) {
        tooltip(state_in_brief(search, node.state));
    }
    if (pointer.clicked) {
        watch.inspect(node.state);
    }
}

}  // namespace

// A class must see the shape of the whole tree.
float TreeView::zoom() const {
    return zoom_.value_or(presenting() ? farthest_tree_zoom : 0);
}

void TreeView::zoom_by(float steps) {
    zoom_ = std::clamp(zoom() + steps, farthest_tree_zoom, nearest_tree_zoom);
}

void TreeView::draw(Watch& watch, const Overlays& overlays, Rect area) {
    const Record& search = watch.search();
    const Board& board = watch.board();
    const StateId picked = watch.picked_out();
    const Colour path = search.goal() == picked ? theme().good : theme().text;
    area = draw_plate(area).inset(px(12), px(8));
    draw_footer(area.cut_bottom(touchable(28), px(4)), search.goal() == picked);
    const Rect margin = area.cut_left(px(28), px(6));

    if (const std::optional<Pinch> pinch = pinch_in(area)) {
        zoom_by(std::log(pinch->zoom) / std::log(tree_zoom_step));
    }
    const float shape = std::clamp(
        static_cast<float>(board.width()) / static_cast<float>(board.height()), 0.7F, 2.0F);
    const bool is_far = zoom() <= farthest_tree_zoom;
    const Point cell =
        Point{px(56) * shape + px(10), px(76)} * std::pow(tree_zoom_step, is_far ? -1.0F : zoom());
    // From far away the states may be dots, so the one picked out is shown beside them.
    if (is_far && area.width > px(480)) {
        const Rect side = area.cut_right(std::min(area.width * 0.26F, px(240)), px(12));
        draw_board(state_scene(watch, overlays, search.position(picked)), side);
    }
    const Point least_cell = is_far ? Point{px(8), px(6)} : cell;
    const TreeLayout layout =
        tree_around(search, picked, std::max(3, static_cast<int>(area.height / least_cell.y)),
                    std::max(2, static_cast<int>(area.width / least_cell.x)));
    const TreeGrid grid(layout, board, area, cell * 2);

    draw_tree_edges(layout, grid, picked, path);
    draw_tree_depths(layout, grid, search.depth(layout.nodes.front().state), margin);
    for (const TreeNode& node : layout.nodes) {
        draw_tree_node(watch, overlays, grid, node, path);
    }
}

void TreeView::draw_footer(Rect row, bool shows_solution) {
    if (button_from_right(row, "+",
                          {SDLK_PLUS, "Larger boards in the tree", zoom() < nearest_tree_zoom})) {
        zoom_by(1);
    }
    if (button_from_right(row, "−",
                          {SDLK_MINUS, "More of the tree", zoom() > farthest_tree_zoom})) {
        zoom_by(-1);
    }
    const auto entry = [&](std::string_view words, Colour colour, Point size, float rounding) {
        if (row.width >= text_width(words, Font::small) + px(18)) {
            draw_box(row.cut_left(px(12), px(6)).centred(size.x, size.y), colour, rounding);
            draw_text(row.cut_left(text_width(words, Font::small), px(14)), words, note_style());
        }
    };
    entry("expanded", theme().visited, {px(10), px(10)}, px(5));
    entry("frontier", theme().frontier, {px(10), px(10)}, 0);
    entry(shows_solution ? "solution" : "path", shows_solution ? theme().good : theme().text,
          {px(12), px(3)}, 0);
}

}  // namespace sokoscope::ui
