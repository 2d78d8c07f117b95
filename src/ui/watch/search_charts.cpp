#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/words.h"
#include "model/watch/round_words.h"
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
    std::uint64_t highest = 1;
    for (std::size_t round = first; round < all.size(); ++round) {
        highest = std::max(highest, expansions_of(round));
    }
    const ValueAxis axis(area, static_cast<double>(highest), Scale::linear);
    const Rect plot = axis.plot();
    const Touch pointer = touch(plot, "Round chart", Control::Kind::area);
    const int slots = std::max(static_cast<int>(all.size() - first), 6);
    for (std::size_t round = first; round < all.size(); ++round) {
        const std::uint64_t made = expansions_of(round);
        const std::uint64_t again = round == 0 ? 0 : std::min(made, expansions_of(round - 1));
        const Rect slot = plot.column(static_cast<int>(round - first), slots);
        for (const auto& [count, colour] :
             {std::pair{made, theme().visited}, {again, theme().duplicate}}) {
            const float top = axis.y_of(static_cast<double>(count));
            draw_box({slot.x, top, std::max(slot.width - px(2), 1.0F), plot.bottom() - top},
                     colour);
        }
        if ((all.size() - 1 - round) % (1 + slots / 7) == 0) {
            axis.label_below(slot.centre().x, abbreviated(all[round].bound));
        }
        if (pointer.hovered && slot.contains(pointer.pointer)) {
            tooltip(fmt::format("With a bound of {}: {}", bound_in_words(search, all[round].bound),
                                counted(made, "expansion", "expansions")));
        }
    }
}

}  // namespace

void draw_chart_heading(Rect& area, std::string_view title, std::string_view note, Colour colour) {
    Rect row = area.cut_top(px(22), px(4));
    draw_text(row.cut_right(text_width(note, Font::small)), note, {Font::small, colour});
    draw_heading(row, title);
}

Rect counter_card(Rect area, int index) {
    return area.height < px(80) ? area.column(index, 4, px(6))
                                : area.row(index / 2, 2, px(8)).column(index % 2, 2, px(8));
}

void draw_counter_cards(const Watch& watch, const Overlays& overlays, Rect area) {
    const Counters counters = watch.search().counters();
    const auto card = [&](int index) { return counter_card(area, index); };
    stat_card(card(0), "Frontier", with_commas(counters.frontier), theme().frontier);
    stat_card(card(1), "Visited", with_commas(counters.visited), theme().visited);
    stat_card(card(2), "Pruned", with_commas(counters.total_pruned()), theme().bad);
    // With the overlay off, the number would give a class the answer.
    const std::string dead =
        fmt::format("{} of {}", overlays.dead_cells ? with_commas(watch.dead_cells().size()) : "?",
                    with_commas(watch.board().floor_cells().size()));
    const RuleSet rules = watch.search().active_rules();
    if (deepens(watch.search().options().algorithm)) {
        stat_card(card(3), card(3).width < px(96) ? "Held" : "Held in memory",
                  with_commas(counters.held), theme().text);
        return;
    }
    const bool sought = rules.contains(Rule::corners) || rules.contains(Rule::squares);
    stat_card(card(3), card(3).width < px(76) ? "Dead" : "Dead cells", sought ? dead : "off",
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
