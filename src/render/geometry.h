#pragma once

#include <algorithm>

namespace sokoscope {

struct Point {
    float x = 0;
    float y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

// Layouts are made by cutting strips off a rectangle. No size ever goes below zero.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    Point corner() const { return {x, y}; }
    Point far_corner() const { return {right(), bottom()}; }
    Point centre() const { return {x + width / 2, y + height / 2}; }
    bool contains(Point point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }

    Rect centred(float new_width, float new_height) const {
        return {x + (width - new_width) / 2, y + (height - new_height) / 2, new_width, new_height};
    }
    Rect inset(float across, float down) const {
        return centred(std::max(0.0F, width - 2 * across), std::max(0.0F, height - 2 * down));
    }
    Rect inset(float margin) const { return inset(margin, margin); }

    // One of `count` equal columns, or rows, with gaps between them.
    Rect column(int index, int count, float gap = 0) const {
        const float step = (width + gap) / static_cast<float>(count);
        return {x + step * static_cast<float>(index), y, std::max(0.0F, step - gap), height};
    }
    Rect row(int index, int count, float gap = 0) const {
        const float step = (height + gap) / static_cast<float>(count);
        return {x, y + step * static_cast<float>(index), width, std::max(0.0F, step - gap)};
    }

    // Each returns a strip, and shrinks this rectangle by the strip and the gap.
    Rect cut_left(float size, float gap = 0) {
        const Rect strip{x, y, std::clamp(size, 0.0F, width), height};
        x += shrink(width, strip.width + gap);
        return strip;
    }
    Rect cut_top(float size, float gap = 0) {
        const Rect strip{x, y, width, std::clamp(size, 0.0F, height)};
        y += shrink(height, strip.height + gap);
        return strip;
    }
    Rect cut_right(float size, float gap = 0) {
        size = std::clamp(size, 0.0F, width);
        const Rect strip{right() - size, y, size, height};
        shrink(width, size + gap);
        return strip;
    }
    Rect cut_bottom(float size, float gap = 0) {
        size = std::clamp(size, 0.0F, height);
        const Rect strip{x, bottom() - size, width, size};
        shrink(height, size + gap);
        return strip;
    }

    bool operator==(const Rect&) const = default;

private:
    static float shrink(float& length, float amount) {
        amount = std::min(amount, length);
        length -= amount;
        return amount;
    }
};

}  // namespace sokoscope
