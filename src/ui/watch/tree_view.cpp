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
#include "ui/watch/search_scenes.h"

namespace sokoscope::ui {
namespace {

constexpr float tree_zoom_step = 1.3F;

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
    }

    Rect place_of(const TreeNode& node) const {
        return Rect{area.x + node.column * cell.x, area.y + static_cast<float>(node.row) * cell.y,
                    cell.x, cell.y}
            .centred(size.x, size.y);
    }

    Point cell;
    Rect area;
    Point size;
};

void draw_tree_edge(Rect parent, Rect child, Colour colour, float thickness) {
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
            draw_tree_edge(grid.place_of(layout.nodes[*node.parent]), place, theme().faint,
                           px(1.5F));
        }
        if (node.children_left_out > 0) {
            draw_text({place.centre().x + px(5), place.bottom() + px(2), px(40), px(12)},
                      fmt::format("+{}", node.children_left_out), {Font::small, theme().muted});
        }
    }
    for (const TreeNode* node = &*std::ranges::find(layout.nodes, picked, &TreeNode::state);
         node->parent; node = &layout.nodes[*node->parent]) {
        draw_tree_edge(grid.place_of(layout.nodes[*node->parent]), grid.place_of(*node), path,
                       px(2.5F));
    }
}

}  // namespace

void TreeView::draw(Watch& watch, const Overlays& overlays, Rect area) {
    const Record& search = watch.search();
    const Board& board = watch.board();
    const StateId picked = watch.picked_out();
    const Colour path = search.goal() == picked ? theme().good : theme().text;
    draw_box(area, theme().panel, px(10));
    area = area.inset(px(12), px(8));
    draw_footer(area.cut_bottom(touchable(28), px(4)), search.goal() == picked);
    const Rect margin = area.cut_left(px(28), px(6));

    if (const std::optional<Pinch> pinch = pinch_in(area)) {
        zoom_ = std::clamp(zoom_ + std::log(pinch->zoom) / std::log(tree_zoom_step), -2.0F, 3.0F);
    }
    const float shape = std::clamp(
        static_cast<float>(board.width()) / static_cast<float>(board.height()), 0.7F, 2.0F);
    const Point cell = Point{px(56) * shape + px(10), px(76)} * std::pow(tree_zoom_step, zoom_);
    const TreeLayout layout =
        tree_around(search, picked,
                    std::max(area.height < px(140) ? 2 : 3, static_cast<int>(area.height / cell.y)),
                    std::max(2, static_cast<int>(area.width / cell.x)));
    const TreeGrid grid(layout, board, area, cell * 2);
    draw_tree_edges(layout, grid, picked, path);
    for (int row = 0; row < layout.rows; ++row) {
        draw_text({margin.x, grid.place_of({.row = row}).centre().y, margin.width, 0},
                  abbreviated(search.depth(layout.nodes.front().state) + row),
                  {Font::small, theme().muted, Align::right});
    }
    for (const TreeNode& node : layout.nodes) {
        const Rect place = grid.place_of(node);
        const Touch pointer = touch(place, fmt::format("Tree state {}", node.state));
        const bool is_expanded = search.expansion_of(node.state).has_value();
        draw_board(state_scene(watch, overlays, search.position(node.state)), place);
        // Frontier states have square corners, so colour is not their only sign.
        draw_outline(place.inset(-px(1)),
                     node.state == picked ? path
                     : is_expanded        ? theme().visited
                                          : theme().frontier,
                     is_expanded ? px(5) : 0,
                     px(node.state == picked || pointer.hovered ? 3 : 1.5F));
        if (pointer.hovered) {
            tooltip(state_in_brief(search, node.state));
        }
        if (pointer.clicked) {
            watch.inspect(node.state);
        }
    }
}

void TreeView::draw_footer(Rect row, bool shows_solution) {
    zoom_ +=
        button_from_right(row, "+", {SDLK_PLUS, "Larger boards in the tree", zoom_ < 3}) ? 1 : 0;
    zoom_ -=
        button_from_right(row, "−", {SDLK_MINUS, "More boards in the tree", zoom_ > -2}) ? 1 : 0;
    const auto entry = [&](std::string_view words, Colour colour, Point size, float rounding) {
        if (row.width >= text_width(words, Font::small) + px(18)) {
            draw_box(row.cut_left(px(12), px(6)).centred(size.x, size.y), colour, rounding);
            draw_text(row.cut_left(text_width(words, Font::small), px(14)), words,
                      {Font::small, theme().muted});
        }
    };
    entry("expanded", theme().visited, {px(10), px(10)}, px(5));
    entry("frontier", theme().frontier, {px(10), px(10)}, 0);
    entry(shows_solution ? "solution" : "path", shows_solution ? theme().good : theme().text,
          {px(12), px(3)}, 0);
}

}  // namespace sokoscope::ui
