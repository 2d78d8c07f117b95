#include "ui/map/state_picker.h"

#include <algorithm>
#include <utility>

#include "model/map/state_words.h"
#include "search/record/recorder.h"
#include "ui/kit/context.h"
#include "ui/kit/draw.h"
#include "ui/kit/pan_zoom.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

// A tree that was laid out later than the moment shown has states that are yet to be stored.
bool has_position(const Colouring& colouring, const Record& search, MapId state) {
    return colouring.map().is_space() ||
           colouring.map().search_states[state] < search.counters().visited;
}

BoardScene scene_on_map(const Watch& watch, const Overlays& overlays, const Colouring& colouring,
                        MapId state) {
    BoardScene scene = state_scene(watch, overlays, colouring.position(watch.search(), state));
    if (const auto refusal = colouring.refusal(state); refusal && refusal->state == state) {
        scene.marks.push_back({Mark::Kind::cross,
                               square_of(watch.board(), colouring.map().pushed_to[state]),
                               theme().bad});
    }
    return scene;
}

void draw_state_card(const Watch& watch, const Overlays& overlays, const Colouring& colouring,
                     MapId state, Rect card, float room_for_buttons = 0) {
    const StateWords words = words_for(colouring, watch.search(), state);
    draw_box(card, theme().raised, px(10));
    draw_outline(card, theme().line, px(10), px(1));
    Rect inside = card.inset(px(sizes::card_margin) - px(2));
    inside.cut_bottom(room_for_buttons);
    draw_board(scene_on_map(watch, overlays, colouring, state),
               inside.cut_left(std::min(inside.height, inside.width * 0.33F), px(10)));
    draw_text(inside.cut_top(px(22)), words.title, {Font::strong});
    // The card that follows the pointer must not take the pointer from the map, as a panel would.
    if (room_for_buttons == 0) {
        draw_paragraph(inside, words.detail, note_style());
        return;
    }
    draw_scrolling_paragraph("state", inside, words.detail, note_style());
}

Point state_card_size(Rect area) {
    return {std::min(px(412), area.width), px(sizes::state_card)};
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
            const std::vector<MapId> path = map.tree.path(*state);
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
    std::optional<Route> to_play;
    card_ = {};
    if (!compact() && has_chosen(watch, colouring)) {
        card_ = place_of_card(area, camera);
        to_play = draw_card(watch, overlays, colouring, camera, card_, offers_play);
    }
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
        pointed_at = board != boards_.end() ? board->state
                                            : canvas.state_at(pointer, px(by_finger() ? 14 : 8));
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
    if (hovered_ && hovered_ != chosen_ && !by_finger()) {
        const Point size = state_card_size(area);
        const float x = std::clamp(pointer.x - size.x / 2, area.x, area.right() - size.x);
        const bool has_room_below = pointer.y + px(56) + size.y < area.bottom();
        draw_state_card(
            watch, overlays, colouring, *hovered_,
            {x, has_room_below ? pointer.y + px(56) : pointer.y - px(56) - size.y, size.x, size.y});
    }
    return to_play;
}

bool StatePicker::has_chosen(const Watch& watch, const Colouring& colouring) const {
    return chosen_ && colouring.shared_map() == map_.lock() &&
           has_position(colouring, watch.search(), *chosen_);
}

bool StatePicker::card_is_under_pointer() const {
    return chosen_ && card_.contains(context().pointer.place);
}

float StatePicker::card_height() {
    return px(sizes::state_card) + control_height() + px(6);
}

// In a corner, away from the state and from the zoom buttons.
Rect StatePicker::place_of_card(Rect area, const MapCamera& camera) const {
    Rect card{area.x, area.y, state_card_size(area).x, card_height()};
    if (card.inset(-px(12)).contains(point_of_interest_)) {
        card.y = camera.area().bottom() - card.height;
        card.x = std::max(area.x, area.right() - card.width - px(48));
    }
    return card;
}

std::optional<Route> StatePicker::draw_card(Watch& watch, const Overlays& overlays,
                                            const Colouring& colouring, MapCamera& camera,
                                            Rect card, bool offers_play) {
    const MapId state = chosen_.value_or(0);
    const StateMap& map = colouring.map();
    draw_state_card(watch, overlays, colouring, state, card, control_height() + px(6));
    announce(words_for(colouring, watch.search(), state).title);

    Rect buttons = card.inset(px(sizes::card_margin) - px(2)).cut_bottom(control_height());
    const Rect close = buttons.cut_right(control_height(), px(5));
    const auto place = [&](int index) { return buttons.column(index, offers_play ? 3 : 2, px(5)); };
    const std::optional<Colouring::Refusal> refusal = colouring.refusal(state);
    const bool may_be_met =
        colouring.met_at(state) || (watch.search().furthest_status() == Status::running &&
                                    (!refusal || refusal->state == state));
    if (button(place(0), fitting_label(place(0), "Run to here", "Run to"),
               {.help = may_be_met ? "To the expansion that meets this state"
                                   : "This search never meets it",
                .enabled = may_be_met})) {
        watch.run_to(Search::at_expansion(colouring.met_at(state).value_or(Search::unbounded)));
        is_running_to_chosen_ = true;
    }
    if (button(place(1), fitting_label(place(1), "Zoom to it", "Zoom"))) {
        camera.close_in_on(map.tree, state);
    }
    std::optional<Route> to_play;
    if (offers_play && button(place(2), fitting_label(place(2), "Play from here", "Play"))) {
        to_play =
            map.is_space() ? map.route(state) : watch.search().route(map.search_states[state]);
    }
    const bool closes = button(close, "×", {.help = "Close this card"});
    touch(card, "The chosen state", Control::Kind::area);
    if (closes || shortcut({SDLK_ESCAPE}, "")) {
        chosen_.reset();
        watch.inspect(std::nullopt);
    }
    return to_play;
}

}  // namespace sokoscope::ui
