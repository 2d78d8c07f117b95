#include <algorithm>
#include <functional>
#include <numeric>

#include "ui/compare/race_views.h"
#include "ui/kit/chart.h"
#include "ui/kit/draw.h"
#include "ui/kit/text.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

constexpr int race_points_per_line = 200;

std::vector<Series::Value> race_line(const Record& search, RacePlot plot) {
    std::vector<Series::Value> values;
    const auto add = [&](std::uint64_t x, std::uint64_t y) {
        values.push_back({static_cast<double>(x), static_cast<double>(y)});
    };
    if (plot != RacePlot::layers) {
        for (const Sample sample : search.samples(race_points_per_line)) {
            add(sample.expanded, plot == RacePlot::visited ? sample.visited : sample.frontier());
        }
        return values;
    }
    // BFS has only begun its deepest layer, which would end every line with a plunge.
    const bool leaves_out_last = search.options().algorithm == Algorithm::bfs &&
                                 search.layer_count() - 1 > search.counters().depth;
    const int depths = search.layer_count() - (leaves_out_last ? 1 : 0);
    for (int depth = 0; depth < depths; depth += 1 + depths / race_points_per_line) {
        add(depth, search.layer(depth).states);
    }
    return values;
}

std::vector<Series::Value> solver_line(const Race& race, RacePlot plot) {
    std::vector<Series::Value> values;
    const std::size_t last = race.solver()->page_of_expansion(race.budget());
    const std::size_t points = std::clamp<std::size_t>(last, 1, race_points_per_line);
    for (std::size_t point = 0; point <= points; ++point) {
        const SolveCounters& counters = race.solver()->pages[last * point / points].totals.counters;
        values.push_back({static_cast<double>(counters.expanded),
                          static_cast<double>(plot == RacePlot::visited ? counters.visited
                                                                        : counters.frontier())});
    }
    return values;
}

// Six lines run too close together for labels of their own. The names stand beside the chart
// instead, in the order in which the lines end.
void draw_race_legend(const Race& race, std::span<const Series> lines, Rect area) {
    std::vector<std::size_t> lanes(lines.size());
    std::iota(lanes.begin(), lanes.end(), 0);
    std::ranges::stable_sort(lanes, std::greater{},
                             [&](std::size_t lane) { return lines[lane].values.back().y; });
    const float height = std::min(px(19), area.height / static_cast<float>(lanes.size()));
    for (const std::size_t lane : lanes) {
        draw_lane_name(race, lane, area.cut_top(height), Font::small);
    }
}

}  // namespace

void draw_race_chart(const Race& race, RacePlot& plot, Rect area) {
    area = draw_plate(area).inset(px(sizes::card_margin), px(sizes::panel_top) - px(2));
    Rect top = area.cut_top(px(sizes::tabs), px(sizes::gap) - px(4));
    segmented(top.cut_left(px(248), px(8)), {"Layers", "Visited", "Frontier"}, plot);
    if (shortcut({SDLK_v}, "Next chart: layers, visited, frontier")) {
        plot = static_cast<RacePlot>((static_cast<int>(plot) + 1) % 3);
    }
    const bool by_depth = plot == RacePlot::layers;
    const std::string_view caption =
        by_depth ? "states at each depth (log)" : "states, by expansion";
    if (top.width >= text_width(caption, Font::small)) {
        draw_text(top, caption, note_style(Align::right));
    }

    std::vector<Series> lines(by_depth ? race.lanes().size()
                                       : race.lineup().size());  // The solver has no layers.
    for (std::size_t lane = 0; lane < lines.size(); ++lane) {
        lines[lane] = {.colour = lane_colour(lane),
                       .values = lane < race.lanes().size()
                                     ? race_line(race.lanes()[lane].search, plot)
                                     : solver_line(race, plot),
                       .marker = lane_marker(lane)};
    }
    draw_race_legend(race, lines, area.cut_right(std::min(area.width / 3, px(108)), px(14)));
    draw_line_chart(area, lines, by_depth ? Scale::logarithmic : Scale::linear);
}

}  // namespace sokoscope::ui
