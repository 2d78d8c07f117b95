#include "ui/kit/layout.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/kit/context.h"

namespace sokoscope::ui {
namespace {

// The least room that each family of layouts needs, in units of the design.
constexpr Point least_window{960, 540};
constexpr Point least_upright_phone{340, 480};
constexpr Point least_sideways_phone{540, 300};

float scale_that_fits(Point design, Point pixels) {
    return std::min(pixels.x / design.x, pixels.y / design.y);
}

// Scales come in steps, so that the fonts are not drawn anew for each pixel of a resize.
float in_steps(float scale) {
    return std::clamp(std::floor(scale * 24 + 0.01F) / 24, 0.5F, 6.0F);
}

// The design is drawn for windows from 1280 x 720 to 1440 x 900, and scaled outside that range.
Fit fit_large(Point pixels, float density, float zoom) {
    constexpr float least_large_height = 812;
    const float natural = std::max({scale_that_fits({1440, 900}, pixels), density, 1.0F});
    const float scale = in_steps(std::min(natural * zoom, scale_that_fits(least_window, pixels)));
    return {pixels.y / scale < least_large_height ? Layout::small_window : Layout::large_window,
            scale};
}

Fit fit_phone(Point pixels, float density, float zoom) {
    constexpr float least_tall_height = 720;
    constexpr float longest_short_side = 560;  // A tablet gets a phone's design, enlarged.
    const float upright = scale_that_fits(least_upright_phone, pixels);
    const float sideways = scale_that_fits(least_sideways_phone, pixels);
    const float natural = std::max(std::min(pixels.x, pixels.y) / longest_short_side, density);
    const float scale = in_steps(std::min(natural * zoom, std::max(upright, sideways)));
    return {sideways > upright                     ? Layout::sideways_phone
            : pixels.y / scale < least_tall_height ? Layout::short_phone
                                                   : Layout::tall_phone,
            scale};
}

}  // namespace

Fit fit_to_window(Point pixels, float density, float zoom, bool is_presenting) {
    constexpr float presenter_zoom = 1.25;
    const Point points = pixels * (1 / density);
    const bool is_upright_tablet = points.x < least_window.x && points.x < points.y;
    return points.x < 720 || points.y < 450 || is_upright_tablet
               ? fit_phone(pixels, density, zoom)
               : fit_large(pixels, density, zoom * (is_presenting ? presenter_zoom : 1));
}

Layout layout() {
    return context().layout;
}

bool compact() {
    return layout() >= Layout::tall_phone;
}

float px(const Size& size) {
    return px(std::array{size.large_window, size.small_window, size.tall_phone, size.short_phone,
                         size.sideways_phone}[static_cast<std::size_t>(layout())]);
}

}  // namespace sokoscope::ui
