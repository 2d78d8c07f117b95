#include "ui/edit/solution_lines.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "explain/legs.h"
#include "ui/kit/draw.h"
#include "ui/kit/text.h"

namespace sokoscope::ui {
namespace {

// Each arrow runs a little off the middle of its squares, so that arrows along one corridor stay
// apart.
std::vector<Point> points_of_leg(const Board& board, const Leg& leg, std::size_t number,
                                 Placement placement) {
    constexpr std::array lanes{0.0F, 0.24F, -0.24F, 0.12F, -0.12F};
    const float lane = lanes[number % lanes.size()] * placement.tile;
    std::vector<Point> points;
    points.reserve(leg.way.size());
    for (const Cell cell : leg.way) {
        points.push_back(placement.rect_of(square_of(board, cell)).centre() + Point{lane, lane});
    }
    return points;
}

void draw_box_arrow(const std::vector<Point>& points, float tile) {
    const float width = std::clamp(tile * 0.045F, 1.0F, px(3));
    const Point tip = points.back();
    const Point back = (points[points.size() - 2] - tip) * 0.16F;
    const Point aside = Point{back.y, -back.x} * 0.7F;
    const std::array barbs{tip + back + aside, tip, tip + back - aside};
    for (const bool is_halo : {true, false}) {
        const Colour colour = is_halo ? theme().floor : theme().text;
        draw_curve(points, colour, is_halo ? 2 * width : width);
        draw_curve(barbs, colour, is_halo ? 2 * width : width);
    }
}

}  // namespace

void draw_solution_lines(const Level& level, const Route& solution, Placement placement) {
    constexpr std::size_t most_numbers = 40;
    const std::vector<Leg> legs = legs_of(level.board, pushes_along(level, solution));
    for (std::size_t number = 0; number < legs.size(); ++number) {
        draw_box_arrow(points_of_leg(level.board, legs[number], number, placement), placement.tile);
    }
    if (legs.size() > most_numbers || placement.tile < px(34)) {
        return;
    }
    for (std::size_t number = 0; number < legs.size(); ++number) {
        const std::vector<Point> points =
            points_of_leg(level.board, legs[number], number, placement);
        const Point place = points[0] + (points[1] - points[0]) * 0.2F;
        draw_disc(place, px(9), theme().text);
        draw_text({place.x - px(12), place.y - px(9), px(24), px(18)}, std::to_string(number + 1),
                  {Font::caption, theme().floor, Align::centre});
    }
}

}  // namespace sokoscope::ui
