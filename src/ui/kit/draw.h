#pragma once

#include <span>

#include "render/board_scene.h"
#include "ui/kit/style.h"

namespace sokoscope::ui {

// All of these draw into the current panel, in window pixels, later calls over earlier ones.

void draw_box(Rect area, Colour colour, float rounding = 0);
// The background of a card, in the colour of a panel. It returns the area.
inline Rect draw_plate(Rect area) {
    draw_box(area, theme().panel, px(10));
    return area;
}
void draw_outline(Rect area, Colour colour, float rounding = 0, float thickness = px(1.5F));
void draw_line(Point from, Point to, Colour colour, float thickness = px(1));
void draw_curve(std::span<const Point> points, Colour colour, float thickness = px(2));
void draw_disc(Point centre, float radius, Colour colour);
void draw_tick(Rect area, Colour colour);
void draw_down_sign(Point tip, Colour colour);
void draw_three_dots(Rect area, Colour colour);  // The sign for "more".

// Tells things apart for those who cannot by their colours.
enum class Marker : std::uint8_t { disc, square, triangle, diamond, cross, ring };
void draw_marker(Point centre, Marker marker, Colour colour);

// Fits the board to the area, and says where it fell.
Placement draw_board(BoardScene scene, Rect area);

// For a board that is zoomed or panned; it is cut off at the edges of `clip`.
void draw_board(BoardScene scene, Placement placement, Rect clip);

// The part of the area that can be seen, in the current panel and Clip.
Rect clipped(Rect area);

// While it lives, nothing is drawn or clicked outside the area.
class Clip {
public:
    explicit Clip(Rect area);
    ~Clip();
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
};

}  // namespace sokoscope::ui
