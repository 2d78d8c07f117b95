#include "ui/map/map_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

constexpr std::size_t most_legend_entries = 6;

struct MapLayout {
    Rect large;
    Rect disc;  // The part of `large` that a whole map takes.
    Rect small;
    Rect legend;
};

// In a wide area the small picture and the legend are a column. Otherwise the legend lies below,
// and the small picture is the largest square that the disc leaves in the corner.
MapLayout lay_out_map_view(Rect area, bool may_use_corner) {
    if (const float spare = area.width - area.height; spare >= px(170)) {
        const bool is_low = area.height < px(400) && spare > px(340);
        Rect side =
            area.cut_left(std::clamp(spare - px(12), px(196), px(is_low ? 520 : 340)), px(12));
        if (is_low) {
            Rect words = side.cut_left(px(184), px(8));
            const float board = std::min(side.width, side.height);
            return {area, area, side.centred(board, board),
                    words.cut_bottom(map_legend_height(most_legend_entries - 1, 0))};
        }
        side.cut_top(px(66));
        // On a phone held sideways, the board needs the legend's room.
        const float legend_height = map_legend_height(most_legend_entries, 0);
        const Rect legend =
            side.height < legend_height + px(60) ? Rect() : side.cut_bottom(legend_height, px(10));
        return {area, area, side.cut_bottom(std::min(side.width, side.height)), legend};
    }
    const bool is_narrow = area.width < px(540);
    const float least = px(is_narrow ? 76 : 132);
    const Rect whole = area;
    Rect legend = area.cut_bottom(
        may_use_corner
            ? map_legend_height(most_legend_entries, area.width - (is_narrow ? 0 : px(190)))
            : std::max(least, map_legend_height(most_legend_entries, area.width - least - px(16))),
        px(6));
    if (!may_use_corner) {
        return {area, area, legend.cut_left(least, px(16)), legend};
    }
    const float radius = std::min(area.width, area.height) / 2;
    const float bottom = is_narrow ? area.bottom() : whole.bottom();
    const float across = area.width - radius;
    const float down = bottom - area.centre().y;
    const float inward =
        std::sqrt(std::max(0.0F, 2 * radius * radius - (across - down) * (across - down)));
    const float side = std::clamp((across + down - inward) / 2, least, px(190));
    legend.cut_left(is_narrow ? 0 : side, is_narrow ? 0 : px(16));
    return {area, Rect(area).cut_right(2 * radius), {area.x, bottom - side, side, side}, legend};
}

// A plain button would have the colour of the map's background.
Rect on_a_plate(Rect area) {
    draw_box(area, theme().panel, px(8));
    return area;
}

}  // namespace

bool MapView::shows_array(const Watch& watch) const {
    return wants_array_ && VisitedArray::suits(watch.search().level());
}

void MapView::update(Watch& watch, const Tick& tick) {
    const Tick share = watch.running() ? tick.first_part(0.5) : tick;
    if (shows_array(watch)) {
        array_.update(watch.search(), share.deadline);
        return;
    }
    mapmaker_.ask_for_space_of(watch.search());
    mapmaker_.update();
    if (mapmaker_.map()) {
        mapmaker_.map()->narrow_dead_leaves(!true_proportions_);
    }
    on_map_.update(watch.search(), mapmaker_.map(), share.first_part(0.5));
    picker_.update(watch, on_map_.colouring().get());
    canvas_.update(on_map_.colouring(), share.deadline);
}

bool MapView::is_settled(const Watch& watch) const {
    return shows_array(watch) ? array_.is_settled(watch.search())
                              : !mapmaker_.is_working() && on_map_.is_settled(watch.search()) &&
                                    canvas_.is_settled();
}

std::optional<Route> MapView::draw(Watch& watch, const Overlays& overlays, Rect area) {
    const bool is_array = shows_array(watch);
    const MapLayout layout = lay_out_map_view(area, !board_is_large_ && !is_array);
    const Colouring* colouring = nullptr;
    const auto draw_map = [&](Rect room, bool is_large) {
        if (is_array) {
            room.cut_top(is_large ? px(48) : 0);
            array_.draw(watch, room);
        } else {
            colouring = draw_rings(watch, overlays, room, is_large);
        }
    };
    if (board_is_large_) {
        draw_search_board(watch, overlays, layout.large);
    } else {
        draw_map(canvas_.camera().is_zoomed() ? layout.large : layout.disc, true);
        draw_caption(watch, colouring, area);
        draw_controls(watch, layout.large);
    }

    const Touch swap = touch(layout.small, "Swap the board and the map");
    draw_box(layout.small, swap.hovered ? theme().raised : theme().panel, px(10));
    if (board_is_large_) {
        draw_map(layout.small, false);
    } else {
        draw_live_board(watch, overlays, layout.small.inset(px(8)));
    }
    if (swap.clicked || shortcut({SDLK_x}, "Swap the board and the map")) {
        board_is_large_ = !board_is_large_;
        canvas_.camera().show_all();
    }
    if (layout.legend.height > 0) {
        draw_legend(watch, colouring, layout.legend);
    }

    std::optional<Route> to_play;
    if (!board_is_large_ && is_array) {
        array_.take_input(watch);
    } else if (!board_is_large_ && colouring != nullptr && on_map_.is_of(watch.search())) {
        to_play = picker_.take_input(watch, overlays, *colouring, canvas_, area, offers_play);
    }
    if (!is_settled(watch)) {
        redraw_in(mapmaker_.is_working() && colouring == nullptr ? 0.02 : 0);
    }
    return to_play;
}

const Colouring* MapView::draw_rings(const Watch& watch, const Overlays& overlays, Rect area,
                                     bool is_large) {
    const Colouring* colouring = canvas_.draw(area);
    if (colouring == nullptr || !on_map_.is_of(watch.search())) {
        return colouring;
    }
    const Record& search = watch.search();
    MapMarker marker(colouring->map(), canvas_.camera(), theme());
    const bool has_labels = is_large && area.width > px(300);
    marker.add_guides(has_labels);
    marker.add_search(search, path_on_map(colouring->map(), search, watch.picked_out()),
                      has_labels);
    draw_map_marks(marker.marks(), area);
    if (is_large) {
        picker_.draw_on_map(watch, overlays, *colouring, canvas_.camera());
    }
    return colouring;
}

void MapView::draw_caption(const Watch& watch, const Colouring* colouring, Rect area) const {
    std::string first = mapmaker_.excuse();
    std::string second;
    if (shows_array(watch)) {
        draw_paragraph(
            area.cut_left(area.width - px(130)),
            "visited[box][player]: a big cell is where the box is, a small cell where the "
            "player is, and its number the depth.",
            {Font::small, theme().muted});
        return;
    }
    if (colouring != nullptr) {
        const StateMap& map = colouring->map();
        second = !map.is_space() ? (mapmaker_.map() ? "" : first)
                 : true_proportions_
                     ? "True proportions"
                     : fmt::format("Dead leaves {}× narrower", live_leaf_shares(map.survey()));
        first = map.coverage();
    }
    announce(first);
    const float width = px(area.width < px(540) ? 118 : 164);
    const float height = paragraph_height(first, width, Font::small);
    Rect words{area.x, area.y, width,
               height + (second.empty() ? 0 : paragraph_height(second, width, Font::small))};
    if (canvas_.is_zoomed()) {
        words.x += px(8);
        words.y += px(6);
        draw_box(words.inset(-px(8), -px(6)), theme().background.faded(0.9F), px(8));
    }
    draw_paragraph(words.cut_top(height), first, {Font::small});
    draw_paragraph(words, second, {Font::small, theme().muted});
}

void MapView::draw_controls(const Watch& watch, Rect area) {
    const bool is_array = shows_array(watch);
    const float side = control_height();
    const Rect corner = Rect(area).cut_top(side).cut_right(px(is_array ? 120 : 76));
    if (!is_array) {
        // A small disc leaves its corners no room, but has some beside it.
        const bool is_beside = area.width < px(540) && area.width - area.height > px(100);
        draw_options(is_beside ? Rect{area.x, area.y + px(72), corner.width, side} : corner);
    } else if (button(on_a_plate(corner), "Show as rings", {.look = Look::quiet})) {
        wants_array_ = false;
    }
    if (!is_array && VisitedArray::suits(watch.search().level()) &&
        button(on_a_plate({corner.x, corner.bottom() + px(4), corner.width, side}), "Array",
               {.help = "The board of boards: visited[box][player]", .look = Look::quiet})) {
        wants_array_ = true;
    }

    MapCamera& camera = canvas_.camera();
    const bool is_zoomed = is_array ? array_.is_zoomed() : camera.is_zoomed();
    const auto zoom_by = [&](float factor) {
        if (is_array) {
            array_.zoom_by(factor);
        } else {
            camera.zoom_by(factor, factor > 1 && !is_zoomed ? picker_.point_of_interest()
                                                            : camera.area().centre());
        }
    };
    Rect column = area.cut_right(side);
    if (button(on_a_plate(column.cut_bottom(side, px(4))), "+",
               {SDLK_z, "Zoom in", true, Look::quiet})) {
        zoom_by(2);
    }
    if (is_zoomed && button(on_a_plate(column.cut_bottom(side, px(4))), "−",
                            {shift(SDLK_z), "Zoom out", true, Look::quiet})) {
        zoom_by(0.5F);
    }
    if (is_zoomed && button(on_a_plate(column.cut_bottom(side)), "All",
                            {SDLK_0, "Show the whole map", true, Look::quiet})) {
        zoom_by(0);
    }
}

void MapView::draw_options(Rect button_area) {
    const Menu menu{on_a_plate(button_area), "Options", px(280)};
    if (!menu) {
        return;
    }
    const StateMap* space = mapmaker_.map().get();
    const bool is_whole = space != nullptr && space->survey().extent == Extent::whole;
    toggle(next_row(control_height(), 0), "True proportions", true_proportions_,
           {.help = "Give a leaf with a box on a dead square as much room as any other"});
    toggle(next_row(control_height()), "Colour what can still win", on_map_.shows_winnable,
           {.help = "Needs a map of the whole space", .enabled = is_whole});
    heading("Map of");
    segmented(next_row(control_height()), {"Auto", "The space", "Own tree"}, on_map_.ground);
}

void MapView::draw_legend(const Watch& watch, const Colouring* colouring, Rect area) const {
    const Record& search = watch.search();
    if (shows_array(watch)) {
        const Counters counters = search.counters();
        draw_map_legend(std::array{LegendEntry{Standing::expanded, "Expanded", counters.expanded},
                                   LegendEntry{Standing::frontier, "Frontier", counters.frontier},
                                   LegendEntry{Standing::behind_prune, "Dead squares",
                                               watch.dead_cells().size()}},
                        area);
    } else if (colouring != nullptr) {
        draw_map_legend(legend_of(*colouring, &search), area);
    }
}

}  // namespace sokoscope::ui
