// Every state that can be won, at its true distance and its h. Above the diagonal, h overestimates;
// below it, the nearer the better informed.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/words.h"
#include "ui/kit/chart.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

PlottedH plotted_h(const Watch& watch, const HeuristicPlot& plot) {
    const SearchOptions& options = watch.options();
    if (watch.trace() != nullptr) {
        return {plot.of_trace, 1, "the trace's h"};
    }
    return {plot.ours[static_cast<int>(options.heuristic)],
            options.algorithm == Algorithm::astar ? options.h_weight : 1, title_of_h(options)};
}

std::string words_under_plot(const PlottedH& h) {
    const PlotSummary summary = summary_of(h.profile, h.weight);
    if (summary.states == 0) {
        return "The trace has no state with an h that can be won. Print h=N after the moves.";
    }
    const std::string states = counted(summary.states, "state", "states");
    if (summary.overestimated > 0) {
        return fmt::format(
            "Not admissible: {} is above the true distance for {} of the {} that can be won, so A* "
            "may miss the best solution.",
            h.name, with_commas(summary.overestimated), states);
    }
    return fmt::format(
        "Admissible here: {} is above the true distance for none of the {} that can be won. It "
        "sees {:.0f}% of that distance; a better informed h lies nearer the diagonal.",
        h.name, states, 100 * summary.share);
}

class PlotPainter {
public:
    PlotPainter(const HeuristicPlot& plot, const PlottedH& h, Rect area)
        : farthest_(std::max(plot.ours.front().dots.back().distance, 1)),
          axis_(area, highest(h), Scale::linear),
          area_(axis_.plot()) {
        area_.cut_right(px(84));
    }

    void draw_diagonal(float highest_label) const {
        const Point end = point_of(farthest_, farthest_);
        draw_line(point_of(0, 0), end, theme().text, px(1.5F));
        draw_text({end.x + px(8), std::min(end.y, highest_label - px(15)), px(80), 0}, "h is exact",
                  {Font::small});
        draw_paragraph({area_.x + px(8), area_.y + px(4), area_.width * 0.7F, 0},
                       "Above the line, h overestimates", {Font::small, theme().bad});
        const int step = 1 + farthest_ / std::max(1, static_cast<int>(area_.width / px(56)));
        for (int distance = 0; distance <= farthest_; distance += step) {
            axis_.label_below(point_of(distance, 0).x, with_commas(distance));
        }
    }

    // The mean at each distance, of each of our heuristics. Returns where the top label is.
    float draw_means(const HeuristicPlot& plot) const {
        float last_label = HUGE_VALF;
        for (const HeuristicKind kind : all_heuristics) {
            const auto& dots = plot.ours[static_cast<int>(kind)].dots;
            std::vector<Point> points;
            for (auto dot = dots.begin(); dot != dots.end();) {
                const int distance = dot->distance;
                double sum = 0;
                double states = 0;
                for (; dot != dots.end() && dot->distance == distance; ++dot) {
                    sum += dot->h * dot->states;
                    states += dot->states;
                }
                points.push_back(point_of(distance, sum / states));
            }
            draw_curve(points, theme().muted, px(1.5F));
            last_label = std::min(points.back().y - (kind == HeuristicKind::none ? px(8) : 0),
                                  last_label - px(15));
            draw_text({area_.right() + px(8), last_label, px(80), 0}, name_of(kind), note_style());
        }
        return last_label;
    }

    // The area of a dot goes with its number of states. One that overestimates is a cross.
    void draw_dots(const PlottedH& h, Metric metric) const {
        const Touch pointer = touch(area_.inset(-px(10)), "Heuristic plot", Control::Kind::area);
        const auto most = static_cast<float>(
            h.profile.dots.empty()
                ? 1
                : std::ranges::max(h.profile.dots, {}, &HeuristicProfile::Dot::states).states);
        const float largest =
            std::clamp(area_.width / static_cast<float>(2 * farthest_), px(4), px(10));
        std::string hovered;
        for (const auto& [distance, value, states] : h.profile.dots) {
            const Point place = point_of(distance, h.weight * value);
            const float radius =
                std::max(px(2), largest * std::sqrt(static_cast<float>(states) / most));
            if (exceeds(h.weight * value, distance)) {
                draw_marker(place, Marker::cross, theme().bad);
            } else {
                draw_disc(place, radius, theme().visited.faded(0.8F));
            }
            if (pointer.hovered && std::hypot(pointer.pointer.x - place.x,
                                              pointer.pointer.y - place.y) <= radius + px(3)) {
                hovered =
                    fmt::format("{} with h = {:g} and {} to go", counted(states, "state", "states"),
                                h.weight * value, counted(distance, metric));
            }
        }
        if (!hovered.empty()) {
            tooltip(hovered);
        }
    }

private:
    double highest(const PlottedH& h) const {
        double top = farthest_;
        for (const HeuristicProfile::Dot& dot : h.profile.dots) {
            top = std::max(top, h.weight * dot.h);
        }
        return std::min(top, 10.0 * farthest_);
    }

    Point point_of(double distance, double h) const {
        return {area_.x + area_.width * static_cast<float>(distance / farthest_),
                std::max(axis_.y_of(h), area_.y)};
    }

    int farthest_;
    ValueAxis axis_;
    Rect area_;
};

}  // namespace

void draw_heuristic_plot(const Watch& watch, Rect area, PlotPage page) {
    area = draw_plate(area).inset(px(16), px(12));
    const HeuristicPlot* plot = watch.plot();
    if (plot == nullptr || plot->is_too_large || plot->ours.front().dots.empty()) {
        draw_paragraph(
            area.centred(std::min(area.width, px(420)), px(48)),
            plot == nullptr ? "Finding the true distance of every state…"
            : plot->is_too_large
                ? fmt::format(
                      "This level has more than {} states, too many to plot. Try a smaller one.",
                      with_commas(most_plotted_states))
                : "No state of this level can be won, so there is no distance to plot.",
            muted_style(Align::centre));
        return;
    }
    const Metric metric = watch.options().metric;
    const PlottedH h = plotted_h(watch, *plot);
    if (page == PlotPage::consistent) {
        draw_consistency(watch.board(), h, area);
        return;
    }
    const std::string words = words_under_plot(h);
    cut_paragraph_from_bottom(area, px(8), words);
    draw_text(area.cut_top(px(20), px(4)),
              fmt::format("Dots: {}. Grey lines: the mean of each heuristic.", h.name),
              note_style());
    draw_text(area.cut_bottom(px(18)),
              fmt::format("True distance to a win, by {}", name_of(metric)),
              note_style(Align::centre));
    const PlotPainter painter(*plot, h, area);
    painter.draw_diagonal(painter.draw_means(*plot));
    painter.draw_dots(h, metric);
}

}  // namespace sokoscope::ui
