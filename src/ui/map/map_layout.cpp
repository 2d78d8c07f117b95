
#include <algorithm>
#include <cmath>

#include "ui/kit/widgets.h"
#include "ui/map/map_canvas.h"
#include "ui/map/map_view.h"

namespace sokoscope::ui {
namespace {

constexpr std::size_t most_legend_entries = 6;

// On a phone with little height left, all but the map is in a narrow column. The map gets its room
// first. Then come the buttons, the legend, and one line of caption.
MapLayout cramped_map_layout(Rect area) {
    const float least_legend = px(144);
    const bool has_caption = area.height >= px(sizes::least_board) + px(22);
    const Rect caption = has_caption ? area.cut_top(px(18), px(4)) : Rect{};
    if (area.width - least_legend < px(sizes::least_small_board) + px(20)) {
        Rect side = area.cut_left(px(76), px(4));
        const Rect small = side.cut_top(px(76), px(4));
        return {area, area, small, {}, caption, side.cut_top(control_height()), true};
    }
    Rect side = area.cut_left(std::max(area.width - area.height, least_legend), px(4));
    const float board =
        std::max(control_height(), std::min(side.height - px(156), side.width - px(82)));
    Rect row = side.cut_top(board, px(4));
    const Rect small = row.cut_left(board, px(6));
    return {area, area, small, side, caption, row.cut_top(control_height()).cut_left(px(76)), true};
}

void put_in_column(MapLayout& layout, Rect area) {
    const float spare = area.width - area.height;
    const bool is_low = area.height < px(420) && spare > px(290);
    Rect side = area.cut_left(std::clamp(spare - px(12), px(196), px(is_low ? 520 : 340)), px(12));
    layout.large = layout.disc = area;
    if (is_low) {
        Rect column = side.cut_left(px(176), px(8));
        column.cut_top(std::min(px(58), column.height * 0.25F));
        layout.legend = column.cut_bottom(map_legend_height(most_legend_entries - 1, 0));
        const float board = std::min(side.width, side.height);
        layout.small = side.centred(board, board);
    } else {
        side.cut_top(px(60));
        // The legend gives way before the board gets too small to read.
        const float legend = std::min(map_legend_height(most_legend_entries, side.width),
                                      std::max(side.height - px(140), px(110)));
        layout.legend = side.cut_bottom(legend, px(10));
        layout.small = side.cut_bottom(std::min(side.width, side.height));
    }
}

void put_below(MapLayout& layout, Rect area, float board) {
    const float legend = map_legend_height(most_legend_entries, area.width - board - px(16));
    layout.legend = area.cut_bottom(std::max(board, legend), px(6));
    layout.small = layout.legend.cut_left(board, px(16));
    layout.large = layout.disc = area;
}

// The small picture is the largest square that the disc leaves in the corner.
void put_in_corner(MapLayout& layout, Rect area, float least_board, bool is_narrow) {
    const float widest_board = px(190);
    layout.legend = area.cut_bottom(
        map_legend_height(most_legend_entries, area.width - (is_narrow ? 0 : widest_board)), px(6));
    const float radius = std::min(area.width, area.height) / 2;
    const float bottom = is_narrow ? area.bottom() : layout.legend.bottom();
    const float across = area.width - radius;
    const float down = bottom - area.centre().y;
    const float inward =
        std::sqrt(std::max(0.0F, 2 * radius * radius - (across - down) * (across - down)));
    const float board = std::clamp((across + down - inward) / 2, least_board, widest_board);
    layout.legend.cut_left(is_narrow ? 0 : board + px(16));
    layout.small = {area.x, bottom - board, board, board};
    layout.large = area;
    layout.disc = area.cut_right(2 * radius);
}

}  // namespace

MapLayout lay_out_map_view(Rect area, bool is_disc) {
    const bool is_narrow = area.width < px(540);
    if (compact() && area.height < px(340)) {
        return cramped_map_layout(area);
    }
    MapLayout layout{.caption = Rect(area).cut_left(px(is_narrow ? 118 : 172)),
                     .options = Rect(area).cut_top(control_height()).cut_right(px(76))};
    const float least_board = px(is_narrow ? 76 : 132);
    if (area.width - area.height >= px(compact() || is_narrow || !is_disc ? 170 : 110)) {
        put_in_column(layout, area);
    } else if (is_disc) {
        put_in_corner(layout, area, least_board, is_narrow);
    } else {
        put_below(layout, area, least_board);
    }
    return layout;
}

}  // namespace sokoscope::ui
