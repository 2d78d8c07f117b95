
#include <fmt/format.h>

#include "core/words.h"
#include "model/watch/narration.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

std::string_view frontier_heading(const Record& search) {
    return traits_of(search.options().algorithm).frontier_title;
}

// The verdicts speak of states by number. One that would hide much of its board is left out.
void draw_state_number(StateId state, Rect place) {
    const std::string number = with_commas(state);
    const Rect badge{place.x, place.y, text_width(number, Font::small) + px(6), px(15)};
    if (2 * badge.width < place.width) {
        draw_box(badge, theme().panel, px(3));
        draw_text(badge, number, {Font::small, std::nullopt, Align::centre});
    }
}

// True if it was clicked.
bool draw_state_thumbnail(const Watch& watch, const Overlays& overlays, StateId state, Rect place) {
    const Record& search = watch.search();
    const Touch pointer = touch(place, fmt::format("State {}", state));
    draw_board(state_scene(watch, overlays, search.position(state)), place);
    if (pointer.hovered || watch.inspected() == state) {
        draw_outline(place.inset(-px(2)), theme().accent, px(4), px(2));
    }
    if (pointer.hovered) {
        tooltip(state_in_brief(search, state));
    }
    return pointer.clicked;
}

}  // namespace

std::optional<StateId> draw_state_strip(const Watch& watch, const Overlays& overlays,
                                        std::span<const StateId> states, std::uint64_t total,
                                        Rect area) {
    const Board& board = watch.board();
    const float tile =
        fit_board(board.width(), board.height(), {0, 0, area.height * 1.8F, area.height}).tile;
    const float width = std::max(tile * static_cast<float>(board.width()), touchable(32));
    std::optional<StateId> clicked;
    for (const StateId state : states) {
        if (area.width < width + (total > 1 ? px(80) : 0)) {
            break;
        }
        const Rect place = area.cut_left(width, px(8));
        if (draw_state_thumbnail(watch, overlays, state, place)) {
            clicked = state;
        }
        draw_state_number(state, place);
        total -= total > 0 ? 1 : 0;
    }
    if (total > 0) {
        draw_text(area,
                  fmt::format("+{} more", total < 10'000 ? with_commas(total) : abbreviated(total)),
                  note_style(Align::right));
    }
    return clicked;
}

void draw_queue(Watch& watch, const Overlays& overlays, Rect area) {
    area = draw_plate(area).inset(px(12), px(7));
    draw_heading(area.cut_top(px(18), px(3)), frontier_heading(watch.search()));
    if (watch.spotlight().queue.empty()) {
        draw_text(area, "Empty", muted_style(Align::centre));
    }
    if (const auto state = draw_state_strip(watch, overlays, watch.spotlight().queue,
                                            watch.search().counters().frontier, area)) {
        watch.inspect(state);
    }
}

void draw_queue_page(Watch& watch, const Overlays& overlays, Rect area) {
    constexpr int columns = 3;
    draw_heading(area.cut_top(px(22), px(2)), frontier_heading(watch.search()));
    const int rows = std::max(1, static_cast<int>(area.height / px(70)));
    const std::vector<StateId> queue = watch.spotlight().queue;
    for (int place = 0; place < std::min<int>(rows * columns, queue.size()); ++place) {
        Rect cell = area.row(place / columns, rows, px(6)).column(place % columns, columns, px(8));
        const StateId state = queue[place];
        draw_text(cell.cut_bottom(px(18), px(2)), with_commas(state), note_style(Align::centre));
        if (draw_state_thumbnail(watch, overlays, state, cell)) {
            watch.inspect(state);
        }
    }
}

}  // namespace sokoscope::ui
