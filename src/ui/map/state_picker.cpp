#include "ui/map/state_picker.h"

#include <algorithm>
#include <utility>

#include "model/map/state_words.h"
#include "search/record/recorder.h"
#include "ui/kit/draw.h"
#include "ui/kit/pan_zoom.h"
#include "ui/kit/widgets.h"
#include "ui/watch/search_scenes.h"

namespace sokoscope::ui {
namespace {

// A tree that was laid out later than the moment shown has states that are yet to be stored.
bool has_position(const Colouring& colouring, const Record& search, MapId state) {
    return colouring.map().is_space() ||
           colouring.map().survey().search_states[state] < search.counters().visited;
}

BoardScene scene_on_map(const Watch& watch, const Overlays& overlays, const Colouring& colouring,
                        MapId state) {
    BoardScene scene = state_scene(watch, overlays, colouring.position(watch.search(), state));
    if (const auto refusal = colouring.refusal(state); refusal && refusal->state == state) {
        scene.marks.push_back({Mark::Kind::cross,
                               square_of(watch.board(), colouring.map().survey().pushed_to[state]),
                               theme().bad});
    }
    return scene;
}

void draw_state_card(const Watch& watch, const Overlays& overlays, const Colouring& colouring,
                     MapId state, Rect card) {
    const StateWords words = words_for(colouring, watch.search(), state);
    draw_box(card, theme().raised, px(10));
    draw_outline(card, theme().line, px(10), px(1));
    Rect inside = card.inset(px(10)).cut_top(px(104));
    draw_board(scene_on_map(watch, overlays, colouring, state),
               inside.cut_left(inside.height, px(10)));
    draw_text(inside.cut_top(px(22), px(2)), words.title, {Font::strong});
    draw_paragraph(inside, words.detail, {Font::small, theme().muted});
}

Point state_card_size(Rect area) {
    return {std::min(px(344), area.width), px(124)};
}

}  // namespace

void StatePicker::update(Watch& watch, const Colouring* colouring) {
    is_running_to_chosen_ = is_running_to_chosen_ && chosen_ && colouring != nullptr &&
                            colouring->shared_map() == map_.lock();
    if (!is_running_to_chosen_ || !chosen_) {
        return;
    }
    // The search runs ahead of the map, and then goes back to the expansion that met the state.
    if (const auto met = colouring->met_at(*chosen_)) {
        watch.seek(*met);
        is_running_to_chosen_ = false;
    } else if (!watch.running() && colouring->is_up_with(watch.search())) {
        is_running_to_chosen_ = false;
    }
}

void StatePicker::draw_on_map(const Watch& watch, const Overlays& overlays,
                              const Colouring& colouring, const MapCamera& camera) {
    const StateMap& map = colouring.map();
    if (map_.lock().get() != &map) {
        map_ = colouring.shared_map();
        hovered_.reset();
        chosen_.reset();
    }
    const Clip inside(camera.area());
    boards_ = near_boards(map, camera);
    std::erase_if(boards_, [&](const NearBoard& board) {
        return !has_position(colouring, watch.search(), board.state);
    });
    MapMarker marker(map, camera, theme());
    for (const auto& state : {chosen_, hovered_}) {
        if (state) {
            const std::vector<MapId> path = map.tree().path(*state);
            const auto shown = std::span(path).last(std::min<std::size_t>(path.size(), 2000));
            marker.add_path(MapPath(shown.begin(), shown.end()), theme().text.faded(0.7F), 1.2F);
            marker.add_state(*state, theme().text);
        }
    }
    if (map.is_space()) {
        for (const NearBoard& board : boards_) {
            draw_duplicate_edges(map, camera, board.state, 0.55F);
        }
        if (const auto state = hovered_ ? hovered_ : chosen_) {
            draw_duplicate_edges(map, camera, *state, 1);
        }
    }
    draw_map_marks(marker.marks(), camera.area());
    const std::optional<MapId> current =
        map.find(watch.search().notes().states, watch.picked_out());
    for (const NearBoard& board : boards_) {
        draw_near_board(board, scene_on_map(watch, overlays, colouring, board.state),
                        colouring.standings()[board.state],
                        board.state == chosen_.value_or(current.value_or(UINT32_MAX)));
    }
    point_of_interest_ = marker.pixel_of(chosen_.value_or(current.value_or(0)));
}

std::optional<Route> StatePicker::take_input(Watch& watch, const Overlays& overlays,
                                             const Colouring& colouring, MapCanvas& canvas,
                                             Rect area, bool offers_play) {
    MapCamera& camera = canvas.camera();
    std::optional<Route> to_play =
        draw_chosen(watch, overlays, colouring, camera, area, offers_play);
    const PanZoom input = pan_zoom(camera.area(), "The map");
    if (input.moved()) {
        camera.pan(input.pan);
        camera.zoom_by(input.zoom * input.zoom, input.anchor);  // There is a long way to go.
    }

    const Point pointer = input.touch.pointer;
    std::optional<MapId> pointed_at;
    if ((input.touch.hovered || input.touch.clicked) && !input.moved()) {
        const auto board = std::ranges::find_if(
            boards_, [&](const NearBoard& near) { return near.frame.contains(pointer); });
        pointed_at = board != boards_.end() ? board->state : canvas.state_at(pointer, px(8));
    }
    if (pointed_at && !has_position(colouring, watch.search(), *pointed_at)) {
        pointed_at.reset();
    }
    if (input.touch.clicked) {
        chosen_ = pointed_at;
        is_running_to_chosen_ = false;
        const auto stored =
            chosen_ ? colouring.search_state(watch.search(), *chosen_) : std::nullopt;
        if (stored || watch.inspected()) {
            watch.inspect(stored);
        }
    }
    if (std::exchange(hovered_, pointed_at) != pointed_at) {
        keep_drawing();
    }
    if (hovered_ && hovered_ != chosen_) {
        const Point size = state_card_size(area);
        const float x = std::clamp(pointer.x - size.x / 2, area.x, area.right() - size.x);
        const bool has_room_below = pointer.y + px(56) + size.y < area.bottom();
        draw_state_card(
            watch, overlays, colouring, *hovered_,
            {x, has_room_below ? pointer.y + px(56) : pointer.y - px(56) - size.y, size.x, size.y});
    }
    return to_play;
}

std::optional<Route> StatePicker::draw_chosen(Watch& watch, const Overlays& overlays,
                                              const Colouring& colouring, MapCamera& camera,
                                              Rect area, bool offers_play) {
    if (!chosen_ || !has_position(colouring, watch.search(), *chosen_)) {
        return std::nullopt;
    }
    const MapId state = *chosen_;
    const StateMap& map = colouring.map();
    const Point size = state_card_size(area) + Point{0, control_height() + px(8)};
    Rect card{area.x, area.y, size.x, size.y};
    if (card.inset(-px(12)).contains(point_of_interest_)) {
        card.y = camera.area().bottom() - size.y;
        card.x = std::max(area.x, area.right() - size.x - px(48));
    }
    draw_state_card(watch, overlays, colouring, state, card);
    announce(words_for(colouring, watch.search(), state).title);

    Rect buttons = card.inset(px(10)).cut_bottom(control_height());
    const std::optional<Colouring::Refusal> refusal = colouring.refusal(state);
    const bool may_be_met =
        colouring.met_at(state) || (watch.search().furthest_status() == Status::running &&
                                    (!refusal || refusal->state == state));
    if (button(buttons.cut_left(px(100), px(5)), "Run to here",
               {.help = may_be_met ? "To the expansion that meets this state"
                                   : "This search never meets it",
                .enabled = may_be_met})) {
        watch.run_to(Search::at_expansion(colouring.met_at(state).value_or(Search::unbounded)));
        is_running_to_chosen_ = true;
    }
    if (button(buttons.cut_left(px(92), px(5)), "Zoom to it")) {
        camera.close_in_on(map.tree(), state);
    }
    std::optional<Route> to_play;
    if (offers_play && button(buttons, "Play from here")) {
        to_play = map.is_space() ? map.route(state)
                                 : watch.search().route(map.survey().search_states[state]);
    }
    touch(card, "The chosen state", Control::Kind::area);
    if (shortcut({SDLK_ESCAPE}, "")) {
        chosen_.reset();
        watch.inspect(std::nullopt);
    }
    return to_play;
}

}  // namespace sokoscope::ui
