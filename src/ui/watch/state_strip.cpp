#include "ui/watch/state_strip.h"

#include <fmt/core.h>

#include "core/words.h"
#include "model/watch/narration.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/watch/search_scenes.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {

std::optional<StateId> draw_state_strip(const Watch& watch, const Overlays& overlays,
                                        std::span<const StateId> states, std::uint64_t total,
                                        Rect area) {
    const Search& search = watch.search();
    const Board& board = watch.board();
    const float tile =
        fit_board(board.width(), board.height(), {0, 0, area.height * 1.8F, area.height}).tile;
    const float width = std::max(tile * static_cast<float>(board.width()), px(32));
    std::optional<StateId> clicked;
    for (const StateId state : states) {
        if (area.width < width + (total > 1 ? px(80) : 0)) {
            break;
        }
        const Rect place = area.cut_left(width, px(8));
        const Touch pointer = touch(place, fmt::format("State {}", state));
        draw_board(state_scene(watch, overlays, search.position(state)), place);
        if (pointer.hovered || watch.inspected() == state) {
            draw_outline(place.inset(-px(2)), theme().accent, px(4), px(2));
        }
        if (pointer.hovered) {
            const std::string scores = scores_of(search, state);
            tooltip(fmt::format("State {} · depth {}{}{}", with_commas(state),
                                with_commas(search.depth(state)), scores.empty() ? "" : " · ",
                                scores));
        }
        clicked = pointer.clicked ? state : clicked;
        total -= total > 0 ? 1 : 0;
    }
    if (total > 0) {
        draw_text(area,
                  fmt::format("+{} more", total < 10'000 ? with_commas(total) : abbreviated(total)),
                  {Font::small, theme().muted, Align::right});
    }
    return clicked;
}

void draw_queue(Watch& watch, const Overlays& overlays, Rect area) {
    constexpr std::array<std::string_view, 4> headings{"Queue, next first", "Stack, next first",
                                                       "Frontier, lowest h first",
                                                       "Frontier, lowest f first"};
    draw_box(area, theme().panel, px(10));
    area = area.inset(px(12), px(7));
    draw_heading(area.cut_top(px(18), px(3)),
                 headings[static_cast<int>(watch.search().options().algorithm)]);
    if (const auto state = draw_state_strip(watch, overlays, watch.spotlight().queue,
                                            watch.search().counters().frontier, area)) {
        watch.inspect(state);
    }
}

}  // namespace sokoscope::ui
