#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/words.h"
#include "model/watch/narration.h"
#include "ui/kit/chart.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

// A bar for each round. Its lower part is as much work as the round before it did.
void draw_round_chart(const Record& search, Rect area) {
    draw_chart_heading(area, "Expansions, by bound", "repeated", theme().duplicate);
    const std::span<const Round> all = search.rounds();
    const auto expansions_of = [&](std::size_t round) {
        return (round + 1 < all.size() ? all[round + 1].began_at : search.now()) -
               all[round].began_at;
    };
    const std::size_t first =
        all.size() -
        std::min(all.size(), 1 + static_cast<std::size_t>(std::max(area.width, 0.0F) / px(5)));
    const std::size_t label_every = 1 + (all.size() - first) / 7;
    std::vector<Bar> bars;
    for (std::size_t round = first; round < all.size(); ++round) {
        const std::uint64_t made = expansions_of(round);
        bars.push_back(
            {static_cast<double>(made), theme().visited,
             (all.size() - 1 - round) % label_every == 0 ? abbreviated(all[round].bound) : "",
             round == 0 ? 0 : static_cast<double>(std::min(made, expansions_of(round - 1)))});
    }
    if (const auto bar = draw_bar_chart(area, "Round chart", bars, 6, Scale::linear)) {
        tooltip(fmt::format("With a bound of {}: {}",
                            bound_in_words(search, all[first + *bar].bound),
                            counted(expansions_of(first + *bar), "expansion", "expansions")));
    }
}

}  // namespace

void draw_chart_heading(Rect& area, std::string_view title, std::string_view note, Colour colour) {
    Rect row = area.cut_top(px(22), px(4));
    draw_text(row.cut_right(text_width(note, Font::small)), note, {Font::small, colour});
    draw_heading(row, title);
}

Rect draw_first_counters(Rect area, const Counters& counters) {
    const auto card = [&](int index) {
        return area.height < px(80) ? area.column(index, 4, px(6))
                                    : area.row(index / 2, 2, px(8)).column(index % 2, 2, px(8));
    };
    stat_card(card(0), "Frontier", with_commas(counters.frontier), theme().frontier);
    stat_card(card(1), "Visited", with_commas(counters.visited), theme().visited);
    stat_card(card(2), "Pruned", with_commas(counters.total_pruned()), theme().bad);
    return card(3);
}

void draw_counter_cards(const Watch& watch, const Overlays& overlays, Rect area) {
    const Counters counters = watch.search().counters();
    const Rect card = draw_first_counters(area, counters);
    // With the overlay off, the number would give a class the answer.
    const std::string dead =
        fmt::format("{} of {}", overlays.dead_cells ? with_commas(watch.dead_cells().size()) : "?",
                    with_commas(watch.board().floor_cells().size()));
    const RuleSet rules = watch.search().active_rules();
    if (deepens(watch.search().options().algorithm)) {
        stat_card(card, card.width < px(96) ? "Held" : "Held in memory", with_commas(counters.held),
                  theme().text);
        return;
    }
    const bool sought = rules.contains(Rule::corners) || rules.contains(Rule::squares);
    stat_card(card, card.width < px(76) ? "Dead" : "Dead cells", sought ? dead : "off",
              sought ? theme().text : theme().muted);
}

void draw_growth_chart(const Record& search, Rect area) {
    draw_chart_heading(area, "States, by expansion");
    const bool forgets = deepens(search.options().algorithm);
    std::array<Series, 2> series{{{forgets ? "visited, all rounds" : "visited", theme().visited},
                                  {forgets ? "held in memory" : "frontier", theme().frontier}}};
    for (const Sample sample : search.samples(100)) {
        const auto x = static_cast<double>(sample.expanded);
        series[0].values.push_back({x, static_cast<double>(sample.visited)});
        series[1].values.push_back(
            {x, static_cast<double>(forgets ? sample.held : sample.frontier())});
    }
    draw_line_chart(area, series);
}

void draw_layer_chart(const Record& search, Rect area) {
    if (deepens(search.options().algorithm)) {
        draw_round_chart(search, area);
        return;
    }
    draw_chart_heading(
        area, search.has_two_waves() ? "Both waves, by depth (log)" : "States at each depth (log)");
    // When there are more layers than pixels, one layer stands for several.
    const int stride = 1 + search.layer_count() / std::max(1, static_cast<int>(area.width / px(2)));
    const int label_every = 5 * stride * (1 + (search.layer_count() + stride - 1) / stride / 30);
    std::vector<Bar> bars;
    for (int depth = 0; depth < search.layer_count(); depth += stride) {
        const auto [states, on_frontier] = search.layer(depth);
        bars.push_back({static_cast<double>(states),
                        on_frontier > 0 ? theme().frontier : theme().visited,
                        depth % label_every == 0 ? abbreviated(depth) : ""});
    }
    if (const auto bar = draw_bar_chart(area, "Layer chart", bars, 12, Scale::logarithmic)) {
        const int depth = static_cast<int>(*bar) * stride;
        const auto [states, on_frontier] = search.layer(depth);
        tooltip(fmt::format("Depth {}: {}, {} on the frontier", with_commas(depth),
                            counted(states, "state", "states"), with_commas(on_frontier)));
    }
}

}  // namespace sokoscope::ui
