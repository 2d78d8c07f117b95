#include "ui/map/trace_maps.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/text.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {

void TraceMaps::update(const Watch& watch, const Tick& tick) {
    const Record& trace = watch.search();
    const Tick share = watch.running() ? tick.first_part(0.5) : tick;
    right_.follow(trace, share.first_part(0.5));
    maps_.update(std::array{&trace, right_.beside(trace)}, share);
}

void TraceMaps::draw(const Watch& watch, const Overlays& overlays, Rect area) {
    const Record* right = right_.beside(watch.search());
    if (right == nullptr || !is_settled()) {
        redraw_in(maps_.mapmaker().is_working() ? 0.02 : 0);
    }
    // On a phone, the maps need all the room.
    const bool has_strip = area.height >= px(300) && area.width >= px(480);
    const float side = std::clamp(area.height - area.width / 2 - px(50), px(84), px(220));
    Rect below = has_strip ? area.cut_bottom(side, px(6)) : Rect{};
    if (has_strip) {
        draw_live_board(watch, overlays,
                        below.cut_left(std::min(side * 1.4F, below.width * 0.4F), px(16)));
    }
    if (right == nullptr || !maps_.mapmaker().map()) {
        draw_text(area, maps_.mapmaker().excuse(), muted_style(Align::centre));
        return;
    }
    draw_one(0, watch, watch.search(), area.column(0, 2, px(12)));
    draw_one(1, watch, *right, area.column(1, 2, px(12)));
    if (const Colouring* colouring = maps_.colouring(0); has_strip && colouring != nullptr) {
        const std::vector<LegendEntry> legend = legend_of(*colouring, &watch.search());
        draw_map_legend(
            legend,
            below.centred(below.width,
                          std::min(below.height, map_legend_height(legend.size(), below.width))));
    }
}

void TraceMaps::draw_one(std::size_t index, const Watch& watch, const Record& search, Rect area) {
    const bool is_trace = &search == &watch.search();
    const std::string name =
        is_trace ? "The trace" : fmt::format("A right {}", title_of(search.options().algorithm));
    const char* ending = search.status() == Status::solved ? ", solved" : "";
    draw_text(area.cut_top(px(22)), name, {Font::strong, std::nullopt, Align::centre});
    draw_text(area.cut_top(px(18), px(2)),
              fmt::format("{} expanded{}", with_commas(search.now()), ending),
              note_style(Align::centre));
    const TraceGrade& grade = watch.trace()->review()->grade;
    const StateId state = is_trace ? watch.picked_out() : search.latest();
    maps_.draw(index, search, state, area, grade.fault ? &grade.fault->position : nullptr);
}

}  // namespace sokoscope::ui
