#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/draw.h"

namespace sokoscope::ui {

enum class Scale : std::uint8_t { linear, logarithmic };

// The frame of a chart of counts: grid lines at round numbers, labelled on the left, and room for
// labels below.
class ValueAxis {
public:
    // Draws it.
    ValueAxis(Rect area, double highest, Scale scale);

    Rect plot() const { return plot_; }
    float y_of(double value) const;
    void label_below(float x, std::string_view text) const;

private:
    Rect plot_;
    Scale scale_;
    double top_ = 1;
};

struct Series {
    struct Value {
        double x;
        double y;
    };

    std::string label;
    Colour colour;
    std::vector<Value> values;
    std::optional<Marker> marker;  // Drawn once on the line, and at its end if there is room.
};

// Each line has its label beside its end. The x axis runs from 0 to the largest x.
void draw_line_chart(Rect area, std::span<const Series> series, Scale scale = Scale::linear);

struct Bar {
    double value = 0;
    Colour colour;
    std::string label;    // Below it.
    double repeated = 0;  // The lower part of it, which has the colour of duplicates.
};

// The bars are as narrow as if there were at least `fewest`. Returns the one under the pointer.
std::optional<std::size_t> draw_bar_chart(Rect area, std::string_view name,
                                          std::span<const Bar> bars, int fewest, Scale scale);

}  // namespace sokoscope::ui
