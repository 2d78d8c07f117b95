#include "ui/map/map_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "model/watch/narration.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

// A plain button would have the colour of the map's background.
Rect on_a_plate(Rect area) {
    draw_box(area, theme().panel, px(8));
    return area;
}

}  // namespace

bool MapView::shows_array(const Watch& watch) const {
    return look_.shows_array && VisitedArray::suits(watch.search().level());
}

void MapView::update(Watch& watch, const Tick& tick) {
    try {
        work(watch, tick);
        lacks_memory_ = false;
    } catch (const std::bad_alloc&) {
        lacks_memory_ = true;
    }
}

void MapView::work(Watch& watch, const Tick& tick) {
    if (watch.search().has_two_waves()) {
        return;
    }
    const Tick share = watch.running() ? tick.first_part(0.5) : tick;
    if (shows_array(watch)) {
        array_.update(watch.search(), share.deadline);
        return;
    }
    mapmaker_.update_for(watch.search());
    if (mapmaker_.map()) {
        mapmaker_.map()->narrow_dead_leaves(!look_.true_proportions);
    }
    on_map_.ground = look_.ground;
    on_map_.shows_winnable = look_.shows_winnable;
    on_map_.update(watch.search(), mapmaker_.map(), share.first_part(0.5));
    look_.ground = on_map_.ground;  // It gives up a tree that it has no memory for.
    if (!is_in_lesson) {
        captioner_.update(watch, on_map_.colouring().get(), tick);
    } else if (on_map_.colouring()) {
        on_map_.colouring()->light_behind(std::nullopt);
    }
    picker_.update(watch, on_map_.colouring().get());
    follow_viewpoint(watch);
    canvas_.update(on_map_.colouring(), share.deadline);
}

// The canvas zooms out whenever it gets another map. So a viewpoint that a scene asks for is held
// until the map of that scene is there.
void MapView::follow_viewpoint(const Watch& watch) {
    holds_viewpoint_ = holds_viewpoint_ || look_.viewpoint != seen_from_;
    if (holds_viewpoint_) {
        const bool has_arrived = on_map_.colouring() && !watch.heading_for_breakpoint() &&
                                 (watch.running() || is_settled(watch));
        holds_viewpoint_ =
            look_.viewpoint != seen_from_ || (!has_arrived && look_.viewpoint.zoom > 1);
        canvas_.camera().look_from(look_.viewpoint);
    } else {
        look_.viewpoint = canvas_.camera().viewpoint();
    }
    seen_from_ = look_.viewpoint;
}

bool MapView::is_settled(const Watch& watch) const {
    if (lacks_memory_ || watch.search().has_two_waves()) {
        return true;
    }
    return shows_array(watch) ? array_.is_settled(watch.search())
                              : !mapmaker_.is_working() && on_map_.is_settled(watch.search()) &&
                                    canvas_.is_settled();
}

std::optional<Route> MapView::draw(Watch& watch, const Overlays& overlays, Rect area) {
    if (watch.search().has_two_waves()) {
        draw_wave_view(watch, overlays, area);
        return std::nullopt;
    }
    const bool is_array = shows_array(watch);
    const MapLayout layout = lay_out_map_view(area, !look_.board_is_large && !is_array);
    const Colouring* colouring = nullptr;
    const auto draw_map = [&](Rect room, bool is_large) {
        if (is_array) {
            room.cut_top(!is_large || layout.is_cramped ? 0 : px(room.width < px(540) ? 72 : 48));
            array_.draw(watch, room);
        } else {
            colouring = draw_rings(watch, overlays, room, is_large);
        }
    };
    if (look_.board_is_large) {
        draw_search_board(watch, overlays, layout.large);
    } else {
        draw_map(canvas_.camera().is_zoomed() ? layout.large : layout.disc, true);
        draw_coverage(watch, colouring,
                      is_array && !layout.is_cramped
                          ? Rect(layout.large).cut_left(layout.large.width - px(84))
                          : layout.caption);
        draw_controls(watch, layout);
    }

    // The card of a chosen state may lie over the small picture, and its buttons must get the
    // click.
    const Touch swap =
        touch(picker_.card_is_under_pointer() && !look_.board_is_large ? Rect{} : layout.small,
              "Swap the board and the map");
    draw_box(layout.small, swap.hovered ? theme().raised : theme().panel, px(10));
    if (look_.board_is_large) {
        draw_map(layout.small, false);
    } else {
        draw_live_board(watch, overlays, layout.small.inset(px(8)));
    }
    if (swap.clicked || shortcut({SDLK_x}, "Swap the board and the map")) {
        look_.board_is_large = !look_.board_is_large;
        canvas_.camera().show_all();
    }
    if (layout.legend.height > 0) {
        draw_legend(watch, colouring, layout.legend);
    }

    std::optional<Route> to_play;
    if (!look_.board_is_large && is_array) {
        array_.take_input(watch);
    } else if (!look_.board_is_large && colouring != nullptr && on_map_.is_of(watch.search())) {
        to_play = picker_.take_input(watch, overlays, *colouring, canvas_, area, !is_in_lesson);
    }
    if (!is_settled(watch)) {
        redraw_in(mapmaker_.is_working() && colouring == nullptr ? 0.02 : 0);
    }
    return to_play;
}

const Colouring* MapView::colouring_of(const Watch& watch) const {
    return on_map_.is_of(watch.search()) ? on_map_.colouring().get() : nullptr;
}

bool MapView::has_caption(const Watch& watch) const {
    return !shows_array(watch) && !watch.search().has_two_waves();
}

std::string MapView::caption(const Watch& watch) const {
    return captioner_.caption(watch, colouring_of(watch)).text;
}

bool MapView::has_card(const Watch& watch) const {
    return compact() && !look_.board_is_large && !shows_array(watch) &&
           on_map_.is_of(watch.search()) && on_map_.colouring() &&
           picker_.has_chosen(watch, *on_map_.colouring());
}

std::optional<Route> MapView::draw_card(Watch& watch, const Overlays& overlays, Rect area) {
    return picker_.draw_card(watch, overlays, *on_map_.colouring(), canvas_.camera(), area,
                             !is_in_lesson);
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
    if (const auto prune = captioner_.caption(watch, colouring).prune; prune && !is_in_lesson) {
        marker.add_state(*prune, theme().bad);
        if (colouring->lit_wedge() != prune) {
            keep_drawing();
        }
    }
    draw_map_marks(marker.marks(), area);
    if (is_large) {
        draw_beyond_rim(*colouring, search, canvas_.camera(), px(6));
    }
    if (is_large) {
        picker_.draw_on_map(watch, overlays, *colouring, canvas_.camera());
    }
    return colouring;
}

void MapView::draw_coverage(const Watch& watch, const Colouring* colouring, Rect area) const {
    std::string first =
        lacks_memory_ ? "There is not enough memory for the map" : mapmaker_.excuse();
    std::string second;
    if (shows_array(watch) && area.height < 2 * line_height(Font::small)) {
        draw_text(area, "visited[box][player]", note_style());
        return;
    }
    if (shows_array(watch)) {
        draw_paragraph(
            area,
            "visited[box][player]: a big cell is where the box is, a small cell where the "
            "player is, and its number the depth.",
            note_style());
        return;
    }
    if (colouring != nullptr) {
        const StateMap& map = colouring->map();
        second = !map.is_space()          ? (mapmaker_.map() ? "" : first)
                 : look_.true_proportions ? "True proportions"
                                          : "Dead ends are thinner";
        first = map.coverage();
        if (const Record& search = watch.search(); !search.rounds().empty()) {
            second = std::exchange(first, round_in_brief(search));
        }
    }
    announce(first);
    if (area.height < 2 * line_height(Font::small)) {
        draw_text(area, first, {Font::small});
        return;
    }
    const float width = area.width;
    const float height = paragraph_height(first, width, Font::small);
    Rect words{area.x, area.y, width,
               height + (second.empty() ? 0 : paragraph_height(second, width, Font::small))};
    if (canvas_.is_zoomed()) {
        words.x += px(8);
        words.y += px(6);
        draw_box(words.inset(-px(8), -px(6)), theme().background.faded(0.9F), px(8));
    }
    draw_paragraph(words.cut_top(height), first, note_style());
    draw_paragraph(words, second, note_style());
}

void MapView::draw_controls(const Watch& watch, const MapLayout& layout) {
    const bool is_array = shows_array(watch);
    const float side = control_height();
    Rect column = Rect(layout.large).cut_right(px(76));
    const bool has_array = VisitedArray::suits(watch.search().level());
    const bool look_differs =
        look_.true_proportions || look_.shows_winnable || look_.ground != MapGround::whichever;
    // A cramped map has no corner to spare, so the array is among its options.
    if (!is_array && (shows_more() || is_in_lesson || look_differs)) {
        draw_options(layout.options, has_array && layout.is_cramped);
        column.cut_top(layout.large.contains(layout.options.centre()) ? side + px(4) : 0);
    }
    if (has_array && (is_array || !layout.is_cramped) &&
        button(on_a_plate(layout.is_cramped ? layout.options : column.cut_top(side)),
               is_array ? "Rings" : "Array",
               {.help = "The map, or the board of boards: visited[box][player]",
                .look = Look::quiet})) {
        look_.shows_array = !is_array;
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
    column = column.cut_right(side);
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

void MapView::draw_options(Rect button_area, bool offers_array) {
    Menu menu{on_a_plate(button_area), "Options", px(280)};
    if (!menu) {
        return;
    }
    const StateMap* space = mapmaker_.map().get();
    const bool is_whole = space != nullptr && space->extent == Extent::whole;
    toggle(next_row(control_height(), 0), "True proportions", look_.true_proportions,
           {.help = "Give a dead end as much room as any other position"});
    toggle(next_row(control_height()), "Colour what can still win", look_.shows_winnable,
           {.help = "Needs a map of the whole space", .enabled = is_whole});
    heading("Map of");
    segmented(next_row(control_height()), {"Auto", "The space", "Own tree"}, look_.ground);
    if (offers_array && menu.item("Array")) {
        look_.shows_array = true;
    }
}

void MapView::draw_legend(const Watch& watch, const Colouring* colouring, Rect area) const {
    const Record& search = watch.search();
    if (shows_array(watch)) {
        const Counters counters = search.counters();
        const std::array<LegendEntry, 3> legend{
            {{Standing::expanded, "Expanded", counters.expanded, "Its moves were tried", true},
             {Standing::frontier, "Frontier", counters.frontier, "Found, waiting its turn", true},
             {Standing::behind_prune, "Dead squares", watch.dead_cells().size(),
              "A box there is lost", true}}};
        draw_map_legend(legend, area, is_in_lesson);
    } else if (colouring != nullptr) {
        draw_map_legend(legend_of(*colouring, &search), area, is_in_lesson);
    }
}

}  // namespace sokoscope::ui
