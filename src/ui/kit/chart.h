#pragma once

#include <optional>
#include <span>
#include <string>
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

}  // namespace sokoscope::ui
