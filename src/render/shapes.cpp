#include "render/shapes.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "render/geometry.h"
#include "render/inter.h"

namespace sokoscope {
namespace {

// A shape is defined by a signed distance function, which says how far a point lies outside it. The
// square runs from -0.5 to 0.5. That gives smooth edges at any size, with no image files.

float length_of(Point point) {
    return std::hypot(point.x, point.y);
}

float to_rounded_box(Point point, Point half_size, float radius) {
    const Point past{std::abs(point.x) - half_size.x + radius,
                     std::abs(point.y) - half_size.y + radius};
    return length_of({std::max(past.x, 0.0F), std::max(past.y, 0.0F)}) +
           std::min(std::max(past.x, past.y), 0.0F) - radius;
}

float to_segment(Point point, Point from, Point to) {
    const Point along = to - from;
    const Point offset = point - from;
    const float share =
        (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y);
    return length_of(offset - along * std::clamp(share, 0.0F, 1.0F));
}

float to_right_arrow(Point point) {
    const Point folded{point.x, std::abs(point.y)};
    return std::min(to_segment(folded, {-0.2F, 0}, {0.2F, 0}),
                    to_segment(folded, {0.04F, 0.16F}, {0.2F, 0})) -
           0.05F;
}

float to_shape(Shape shape, Point point, float pixel) {
    const auto stroke = [&](float half_width) { return std::max(half_width, 0.6F * pixel); };
    switch (shape) {
        case Shape::wall: return to_rounded_box(point, {0.465F, 0.465F}, 0.07F);
        case Shape::box: return to_rounded_box(point, {0.39F, 0.39F}, 0.11F);
        case Shape::box_lid: return to_rounded_box(point, {0.26F, 0.26F}, 0.05F);
        case Shape::goal: return std::abs(length_of(point) - 0.18F) - stroke(0.03F);
        case Shape::player: return length_of(point) - 0.34F;
        case Shape::eye: return length_of(point) - 0.068F;
        case Shape::dot: return length_of(point) - 0.12F;
        case Shape::check:
            return std::min(to_segment(point, {-0.15F, 0.01F}, {-0.04F, 0.13F}),
                            to_segment(point, {-0.04F, 0.13F}, {0.16F, -0.13F})) -
                   stroke(0.042F);
        case Shape::cross:
            return to_segment({std::abs(point.x), std::abs(point.y)}, {0, 0}, {0.14F, 0.14F}) -
                   stroke(0.042F);
        case Shape::hatching:
            return std::abs(std::remainder(point.x + point.y, 0.2F)) * 0.707F - stroke(0.016F);
        case Shape::coarse_hatching:
            return std::abs(std::remainder(point.x + point.y, 0.5F)) * 0.707F - stroke(0);
        case Shape::outline:
            return std::abs(to_rounded_box(point, {0.455F, 0.455F}, 0.14F)) - stroke(0.03F);
        case Shape::pill: return to_rounded_box(point, {0.42F, 0.2F}, 0.2F);
        case Shape::arrow_up: return to_right_arrow({-point.y, point.x});
        case Shape::arrow_down: return to_right_arrow({point.y, point.x});
        case Shape::arrow_left: return to_right_arrow({-point.x, point.y});
        case Shape::arrow_right: return to_right_arrow(point);
    }
    return 1;
}

Image clear_image(int width, int height) {
    return {width, height, std::vector(static_cast<std::size_t>(width) * height, white.faded(0))};
}

}  // namespace

Image draw_shape(Shape shape, int side) {
    Image image = clear_image(side, side);
    const float pixel = 1 / static_cast<float>(side);
    const auto middle_of = [&](int index) {
        return (static_cast<float>(index) + 0.5F) * pixel - 0.5F;
    };
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float distance = to_shape(shape, {middle_of(x), middle_of(y)}, pixel);
            image.pixels[y * side + x] =
                white.faded(std::clamp(0.5F - distance / pixel, 0.0F, 1.0F));
        }
    }
    return image;
}

Image draw_lettering(std::string_view text, int size) {
    const Lettering ink = inter_lettering(std::u32string(text.begin(), text.end()), Weight::bold,
                                          static_cast<float>(size));
    // The baseline is placed so that digits and capitals are centred.
    Image image = clear_image(static_cast<int>(ink.advance) + 3, size * 3 / 2);
    const int left = ink.left + 1;
    const int top = ink.top + (image.height + size * 3 / 4) / 2;
    for (int y = std::max(0, -top); y < std::min(ink.height, image.height - top); ++y) {
        for (int x = std::max(0, -left); x < std::min(ink.width, image.width - left); ++x) {
            image.pixels[(top + y) * image.width + left + x].alpha =
                ink.rgba[(y * ink.width + x) * 4 + 3];
        }
    }
    return image;
}

}  // namespace sokoscope
