#include "ui/map/trail_panel.h"

#include <algorithm>

#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {

void TrailPanel::update(const Game& game, const Tick& tick, bool is_offered) {
    is_offered_ = is_offered;
    if (!is_open()) {
        return;
    }
    trail_.update(game, tick);
    canvas_.update(trail_.colouring(), tick.deadline);
}

void TrailPanel::draw_switch(Rect area) {
    if (!is_offered_) {
        return;
    }
    toggle(area, "My game on the map", is_open_,
           {SDLK_m, "Every state of the level, and which can still be won. A spoiler"});
}

void TrailPanel::draw_map_row() {
    if (is_open()) {
        const Rect rest = remaining_area();
        draw(next_row(std::clamp(rest.height - 1, px(300), std::max(rest.width + px(110), px(300))),
                      0));
    }
}

void TrailPanel::draw(Rect area) {
    const std::optional<std::size_t> lost = trail_.lost_at();
    const TextStyle style{Font::strong, !trail_.colouring() ? theme().muted
                                        : lost              ? theme().bad
                                                            : theme().good};
    area.cut_top(draw_paragraph(area, trail_.headline(), style), px(4));
    const float legend_height = map_legend_height(3, area.width);
    const Rect disc =
        area.cut_top(std::min(area.width, area.height - legend_height - px(4)), px(4));
    if (const Colouring* colouring = canvas_.draw(disc)) {
        const std::span<const std::optional<MapId>> path = trail_.path();
        const std::size_t last_green = std::max<std::size_t>(lost.value_or(path.size()), 1) - 1;
        MapMarker marker(colouring->map(), canvas_.camera(), theme());
        marker.add_state(0, theme().muted);
        marker.add_path(path.first(last_green + 1), theme().text);
        marker.add_path(path.subspan(last_green), theme().frontier);
        if (const auto goal = colouring->map().goal) {
            marker.add_state(*goal, theme().good);
        }
        if (const auto& here = path.back()) {
            marker.add_state(*here, lost ? theme().frontier : theme().text);
        }
        draw_map_marks(marker.marks(), disc);
        draw_map_legend(legend_of(*colouring, nullptr), area);
    }
    if (!is_settled()) {
        redraw_in(0.01);
    }
}

}  // namespace sokoscope::ui
