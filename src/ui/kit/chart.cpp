#include "ui/kit/chart.h"

#include <algorithm>
#include <cmath>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/text.h"
#include "ui/kit/touch.h"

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
    Rect end;  // Around the last stretch of the line, as wide as the label.
};

EndLabel label_for(const Series& line, std::span<const Point> points, Rect plot) {
    const float width = text_width(line.label, Font::small);
    const float left = std::max(plot.x, points.back().x - width - px(4));
    float top = points.back().y;
    float bottom = top;
    for (const Point point : points) {
        if (point.x >= left) {
            top = std::min(top, point.y);
            bottom = std::max(bottom, point.y);
        }
    }
    return {&line, {left, top, width, bottom - top}};
}

// Each above its line; below it where the line above leaves no room, and the axis does.
void draw_end_labels(std::vector<EndLabel> labels, Rect plot) {
    std::ranges::sort(labels, {}, [](const EndLabel& label) { return label.end.y; });
    const float height = px(15);
    float taken = -HUGE_VALF;
    for (const auto& [series, end] : labels) {
        Rect place{end.x, end.y - px(3) - height, end.width, height};
        if (place.y < taken) {
            place.y = std::min(end.bottom() + px(3), plot.bottom() - height);
        }
        taken = std::max(end.bottom(), place.bottom());
        draw_box(place.inset(-px(3), px(2)), theme().panel);  // No grid line strikes it through.
        draw_text(place, series->label, {Font::small, series->colour});
    }
}

bool is_clear_of(std::span<const Point> markers, Point place) {
    return std::ranges::all_of(markers, [&](Point marker) {
        return std::hypot(marker.x - place.x, marker.y - place.y) > px(11);
    });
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
                  abbreviated(static_cast<std::uint64_t>(tick)), note_style(Align::right));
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
        text, note_style());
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
    const auto point_of = [&](Series::Value value) {
        return Point{plot.x + plot.width * static_cast<float>(value.x / most.x),
                     axis.y_of(value.y)};
    };
    std::vector<EndLabel> labels;
    for (const Series& line : series) {
        std::vector<Point> points;
        points.reserve(line.values.size());
        for (const Series::Value value : line.values) {
            points.push_back(point_of(value));
        }
        if (!points.empty()) {
            draw_curve(points, line.colour);
        }
        if (!points.empty() && !line.label.empty()) {
            labels.push_back(label_for(line, points, plot));
        }
    }
    // Over all the lines. Those may coincide, so each has its inner marker at a place of its own.
    std::vector<Point> marked_ends;
    for (std::size_t turn = 0; turn < series.size(); ++turn) {
        if (const Series& line = series[turn]; line.marker && !line.values.empty()) {
            const std::size_t inner =
                line.values.size() * (series.size() + turn) / (2 * series.size() + 1);
            draw_marker(point_of(line.values[inner]), *line.marker, line.colour);
            if (const Point end = point_of(line.values.back()); is_clear_of(marked_ends, end)) {
                draw_marker(end, *line.marker, line.colour);
                marked_ends.push_back(end);
            }
        }
    }
    draw_end_labels(std::move(labels), plot);
}

std::optional<std::size_t> draw_bar_chart(Rect area, std::string_view name,
                                          std::span<const Bar> bars, int fewest, Scale scale) {
    const ValueAxis axis(
        area, bars.empty() ? 1 : std::ranges::max_element(bars, {}, &Bar::value)->value, scale);
    const Touch pointer = touch(axis.plot(), name, Control::Kind::area);
    std::optional<std::size_t> pointed_at;
    for (int index = 0; const Bar& bar : bars) {
        const Rect slot =
            axis.plot().column(index, std::max(static_cast<int>(bars.size()), fewest));
        const float gap = slot.width >= px(5) ? px(2) : 0;
        const auto draw_up_to = [&](double value, Colour colour) {
            const float top = axis.y_of(value);
            draw_box({slot.x, top, std::max(slot.width - gap, 1.0F), slot.bottom() - top}, colour,
                     gap);
        };
        draw_up_to(bar.value, bar.colour);
        if (bar.repeated > 0) {
            draw_up_to(bar.repeated, theme().duplicate);
        }
        if (!bar.label.empty()) {
            axis.label_below(slot.centre().x, bar.label);
        }
        pointed_at = pointer.hovered && slot.contains(pointer.pointer) ? index : pointed_at;
        ++index;
    }
    return pointed_at;
}

}  // namespace sokoscope::ui
