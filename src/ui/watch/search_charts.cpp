#include <fmt/format.h>

#include <cmath>

#include "core/words.h"
#include "ui/kit/chart.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {

void draw_counter_cards(const Watch& watch, const Overlays& overlays, Rect area) {
    const Counters counters = watch.search().counters();
    const auto card = [&](int index) {
        return area.height < px(80) ? area.column(index, 4, px(6))
                                    : area.row(index / 2, 2, px(8)).column(index % 2, 2, px(8));
    };
    stat_card(card(0), "Frontier", with_commas(counters.frontier), theme().frontier);
    stat_card(card(1), "Visited", with_commas(counters.visited), theme().visited);
    stat_card(card(2), "Pruned", with_commas(counters.total_pruned()), theme().bad);
    // With the overlay off, the number would give a class the answer.
    const std::string dead =
        fmt::format("{} of {}", overlays.dead_cells ? with_commas(watch.dead_cells().size()) : "?",
                    with_commas(watch.board().floor_cells().size()));
    const RuleSet rules = watch.search().active_rules();
    const bool sought = rules.contains(Rule::corners) || rules.contains(Rule::squares);
    stat_card(card(3), card(3).width < px(76) ? "Dead" : "Dead cells", sought ? dead : "off",
              sought ? theme().text : theme().muted);
}

void draw_growth_chart(const Record& search, Rect area) {
    draw_heading(area.cut_top(px(22), px(4)), "States, by expansion");
    std::array<Series, 2> series{{{"visited", theme().visited}, {"frontier", theme().frontier}}};
    for (const Sample sample : search.samples(100)) {
        const auto x = static_cast<double>(sample.expanded);
        series[0].values.push_back({x, static_cast<double>(sample.visited)});
        series[1].values.push_back({x, static_cast<double>(sample.frontier())});
    }
    draw_line_chart(area, series);
}

void draw_layer_chart(const Record& search, Rect area) {
    draw_heading(area.cut_top(px(22), px(4)), "States at each depth (log)");
    // When there are more layers than pixels, every so-manieth stands for its neighbours.
    const int stride = 1 + search.layer_count() / std::max(1, static_cast<int>(area.width / px(2)));
    std::vector<Layer> layers;
    std::uint64_t highest = 1;
    for (int depth = 0; depth < search.layer_count(); depth += stride) {
        highest = std::max(highest, layers.emplace_back(search.layer(depth)).states);
    }
    const ValueAxis axis(area, static_cast<double>(highest), Scale::logarithmic);
    const Rect plot = axis.plot();
    const Touch pointer = touch(plot, "Layer chart", Control::Kind::area);
    const int slots = std::max(static_cast<int>(layers.size()), 12);
    const int label_every = 5 * (1 + slots / 30);

    for (int index = 0; index < std::ssize(layers); ++index) {
        const auto [states, on_frontier] = layers[index];
        const Rect slot = plot.column(index, slots);
        const float gap = slot.width >= px(5) ? px(2) : 0;
        const float top = axis.y_of(static_cast<double>(states));
        draw_box({slot.x, top, std::max(slot.width - gap, 1.0F), plot.bottom() - top},
                 on_frontier > 0 ? theme().frontier : theme().visited, gap);
        if (index % label_every == 0) {
            axis.label_below(slot.centre().x,
                             abbreviated(static_cast<std::uint64_t>(index) * stride));
        }
        if (pointer.hovered && slot.contains(pointer.pointer)) {
            tooltip(fmt::format("Depth {}: {}, {} on the frontier",
                                with_commas(static_cast<std::uint64_t>(index) * stride),
                                counted(states, "state", "states"), with_commas(on_frontier)));
        }
    }
}

}  // namespace sokoscope::ui
