#include "ui/watch/tree_view.h"

#include <fmt/format.h>

#include <cmath>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/watch/tree_painter.h"

namespace sokoscope::ui {
namespace {

TreeLayout layout_in(Rect area, const Search& search, const TreeCamera& camera) {
    return {search, camera, {area.width, area.height}, px(84)};
}

std::optional<StateId> state_under(const Search& search, const TreeLayout& layout, Point place) {
    const int depth = layout.depth_at(place.y);
    const TreeLayout::Row row = layout.row(depth);
    const std::uint64_t rank = row.rank_at(place.x);
    const double reach = px(42);
    if (row.states == 0 || std::abs(row.x_of(rank) - place.x) > reach ||
        std::abs(layout.y_of(depth) - place.y) > reach) {
        return std::nullopt;
    }
    return search.state_at(depth, rank);
}

void draw_tree_legend(Rect row, bool solved) {
    if (row.width < text_width("expandedfrontiersolution", Font::small) + px(84)) {
        return;
    }
    const auto entry = [&](std::string_view words, Colour colour, Point size, float rounding) {
        draw_box(row.cut_left(px(12), px(6)).centred(size.x, size.y), colour, rounding);
        draw_text(row.cut_left(text_width(words, Font::small), px(14)), words,
                  {Font::small, theme().muted});
    };
    entry("expanded", theme().visited, {px(10), px(10)}, px(5));
    entry("frontier", theme().frontier, {px(10), px(10)}, 0);
    entry(solved ? "solution" : "path", solved ? theme().good : theme().text, {px(12), px(3)}, 0);
}

}  // namespace

void TreeView::draw(Watch& watch, const Overlays& overlays, Rect area) {
    draw_box(area, theme().panel, px(10));
    area = area.inset(px(12), px(8));
    const Rect footer = area.cut_bottom(px(28), px(4));
    const Rect margin = area.cut_left(px(28), px(10));
    const Touch pointer = touch(area, "Search tree", Control::Kind::area);
    steer(pointer, area, footer, watch);

    const TreeLayout layout = layout_in(area, watch.search(), camera_);
    paint_tree(watch, overlays, layout, area, margin);
    draw_tree_legend({footer.x, footer.y, footer.width - px(230), footer.height},
                     watch.search().goal() == state_picked_out(watch));

    const auto state = pointer.hovered && dragged_ < px(4)
                           ? state_under(watch.search(), layout, pointer.pointer - area.corner())
                           : std::nullopt;
    if (state) {
        tooltip(fmt::format("State {} · depth {}", with_commas(*state),
                            with_commas(watch.search().depth(*state))));
        if (pointer.clicked) {
            camera_ = layout.anchored_at(*state);
            watch.inspect(state);
        }
    }
    dragged_ = pointer.held && !pointer.pressed
                   ? dragged_ + std::hypot(pointer.motion.x, pointer.motion.y)
                   : 0;
}

void TreeView::steer(const Touch& pointer, Rect tree_area, Rect buttons, const Watch& watch) {
    const TreeLayout layout = layout_in(tree_area, watch.search(), camera_);
    const Point middle{tree_area.width / 2, tree_area.height / 2};
    const auto zoom = [&](double factor, Point fixed) {
        if (const auto state = state_under(watch.search(), layout, fixed); state && factor > 1) {
            camera_ = layout.anchored_at(*state);
        }
        camera_ = layout_in(tree_area, watch.search(), camera_).zoomed(factor, {fixed.x, fixed.y});
    };
    if (button_from_right(buttons, "All", {SDLK_0, "Show the whole tree"})) {
        camera_ = {};
    }
    if (button_from_right(buttons, "Find", {SDLK_z, "Zoom in on the state picked out"})) {
        camera_ = layout.close_to(state_picked_out(watch));
    }
    if (button_from_right(buttons, "+", {SDLK_PLUS, "Zoom in on the tree"})) {
        zoom(2, middle);
    }
    if (button_from_right(buttons, "−", {SDLK_MINUS, "Zoom out of the tree"})) {
        zoom(0.5, middle);
    }
    const double stride = px(120);
    for (const auto& [arrow, by] : {std::pair{SDLK_LEFT, TreeLayout::Spot{stride, 0}},
                                    {SDLK_RIGHT, {-stride, 0}},
                                    {SDLK_UP, {0, stride}},
                                    {SDLK_DOWN, {0, -stride}}}) {
        if (shortcut({shift(arrow)},
                     arrow == SDLK_LEFT ? "Pan the tree; also with the other arrows" : "")) {
            camera_ = layout.panned(by);
        }
    }
    if (pointer.wheel != 0) {
        zoom(std::pow(1.4, pointer.wheel), pointer.pointer - tree_area.corner());
    } else if ((pointer.held && !pointer.pressed) || pointer.right_held) {
        camera_ = layout.panned({pointer.motion.x, pointer.motion.y});
    }
}

}  // namespace sokoscope::ui
