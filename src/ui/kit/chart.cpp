#include "ui/kit/chart.h"

#include <cmath>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/text.h"

namespace sokoscope::ui {
namespace {

// On a logarithmic axis, a count of one still has some height.
constexpr double log_axis_floor = 0.7;

std::vector<double> round_ticks(double highest, Scale scale, int most) {
    std::vector<double> ticks;
    if (scale == Scale::logarithmic) {
        const double factor = std::pow(10, std::ceil(std::log10(std::max(highest, 10.0)) / most));
        for (ticks = {1, factor}; ticks.back() < highest;) {
            ticks.push_back(ticks.back() * factor);
        }
        return ticks;
    }
    const double least = std::max(highest / most, 1.0);
    const double decade = std::pow(10, std::floor(std::log10(least)));
    const double step = decade * (least <= decade       ? 1
                                  : least <= 2 * decade ? 2
                                  : least <= 5 * decade ? 5
                                                        : 10);
    for (ticks = {0, step}; ticks.back() < highest;) {
        ticks.push_back(ticks.back() + step);
    }
    return ticks;
}

struct EndLabel {
    const Series* series;
    Point end;  // As high as the line rises under the label.
};

EndLabel label_for(const Series& line, std::span<const Point> points) {
    Point end = points.back();
    const float left = end.x - text_width(line.label, Font::small) - px(4);
    for (const Point point : points) {
        end.y = point.x >= left ? std::min(end.y, point.y) : end.y;
    }
    return {&line, end};
}

// From the bottom up, each above its line, and pushed further up if it would cover the last.
void draw_end_labels(std::vector<EndLabel> labels, Rect plot) {
    std::sort(labels.begin(), labels.end(),
              [](const auto& left, const auto& right) { return left.end.y > right.end.y; });
    const float height = px(15);
    float ceiling = plot.bottom();
    auto labels_above = static_cast<float>(labels.size());
    for (const auto& [series, end] : labels) {
        const float width = text_width(series->label, Font::small);
        labels_above -= 1;
        ceiling = std::max(std::min(ceiling, end.y - px(3)) - height,
                           plot.y + (labels_above - 1.2F) * height);
        const Rect place{std::max(plot.x, end.x - width - px(4)), ceiling, width, height};
        if (width > 0) {
            draw_box(place.inset(-px(3), px(2)),
                     theme().panel);  // No grid line strikes it through.
        }
        draw_text(place, series->label, {Font::small, series->colour});
    }
}

}  // namespace

ValueAxis::ValueAxis(Rect area, double highest, Scale scale) : plot_(area), scale_(scale) {
    const Rect labels = plot_.cut_left(px(34), px(8));
    plot_.cut_top(px(10));
    plot_.cut_bottom(px(20));
    const std::vector<double> ticks =
        round_ticks(highest, scale, std::clamp(static_cast<int>(plot_.height / px(24)), 1, 4));
    top_ = ticks.back();
    for (const double tick : ticks) {
        const float y = std::round(y_of(tick));
        draw_box({plot_.x, y, plot_.width, 1}, theme().line);
        draw_text({labels.x - px(8), y, labels.width + px(8), 0},
                  abbreviated(static_cast<std::uint64_t>(tick)),
                  {Font::small, theme().muted, Align::right});
    }
}

float ValueAxis::y_of(double value) const {
    const double share = scale_ == Scale::linear ? value / top_
                                                 : std::log(std::max(value / log_axis_floor, 1.0)) /
                                                       std::log(top_ / log_axis_floor);
    return plot_.bottom() - plot_.height * static_cast<float>(share);
}

void ValueAxis::label_below(float x, std::string_view text) const {
    const float width = text_width(text, Font::small);
    draw_text(
        {std::min(x - width / 2, plot_.right() - width), plot_.bottom() + px(4), width, px(16)},
        text, {Font::small, theme().muted});
}

void draw_line_chart(Rect area, std::span<const Series> series, Scale scale) {
    Series::Value most{0, 1};
    for (const Series& line : series) {
        for (const auto [x, y] : line.values) {
            most = {std::max(most.x, x), std::max(most.y, y)};
        }
    }
    const ValueAxis axis(area, most.y, scale);
    const Rect plot = axis.plot();
    axis.label_below(plot.x, "0");
    if (most.x == 0) {
        return;
    }
    axis.label_below(plot.right(), with_commas(static_cast<std::uint64_t>(most.x)));
    std::vector<EndLabel> labels;
    for (const Series& line : series) {
        std::vector<Point> points;
        points.reserve(line.values.size());
        for (const auto [x, y] : line.values) {
            points.push_back({plot.x + plot.width * static_cast<float>(x / most.x), axis.y_of(y)});
        }
        if (!points.empty()) {
            draw_curve(points, line.colour);
            labels.push_back(label_for(line, points));
        }
    }
    draw_end_labels(std::move(labels), plot);
}

}  // namespace sokoscope::ui
