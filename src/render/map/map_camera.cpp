#include "render/map/map_camera.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sokoscope {
namespace {

constexpr double radians_a_turn = 2 * std::numbers::pi;
constexpr double room_for_a_board = 124;

MapCamera::Offset offset_along(double turn, double distance) {
    return {distance * std::sin(turn * radians_a_turn),
            -distance * std::cos(turn * radians_a_turn)};
}

}  // namespace

MapPlace place_of(const RadialTree& tree, MapId state) {
    return {tree.radii[tree.ring_of(state)], tree.turn_of(state)};
}

double turn_towards(MapCamera::Offset offset) {
    return 0.5 - std::atan2(offset.x, offset.y) / radians_a_turn;
}

void MapCamera::fit(const RadialTree& tree, Rect area, float scale) {
    area_ = area;
    scale_ = scale;
    const double room = room_for_a_board * scale;
    fitted_radius_ = std::max(std::min(area.width, area.height) / 2.0 - 8 * scale, 1.0);
    most_across_ = std::max(fitted_radius_, room * tree.last_ring());
    // At this zoom, even the narrowest wedge has enough room halfway to the rim.
    const double most_along = room * tree.full_turn / radians_a_turn;
    most_zoom_ = std::max(most_across_, most_along) / fitted_radius_;
    zoom_ = std::min(zoom_, most_zoom_);
}

double MapCamera::across_rings() const {
    return std::min(along_rings(), most_across_);
}

double MapCamera::distance_of(double radius) const {
    const double hole = focus_.radius * (along_rings() - across_rings());
    return radius > 0 ? hole + radius * across_rings() : 0;
}

MapCamera::Offset MapCamera::offset_of(Point pixel) const {
    const Offset middle = offset_along(focus_.turn, distance_of(focus_.radius));
    return {middle.x + (pixel.x - area_.centre().x), middle.y + (pixel.y - area_.centre().y)};
}

Point MapCamera::pixel_of(MapPlace place) const {
    const Offset corner = offset_of({0, 0});
    const Offset offset = offset_along(place.turn, distance_of(place.radius));
    return {static_cast<float>(offset.x - corner.x), static_cast<float>(offset.y - corner.y)};
}

MapPlace MapCamera::place_at(Point pixel) const {
    const Offset offset = offset_of(pixel);
    const double beyond_focus = std::hypot(offset.x, offset.y) - distance_of(focus_.radius);
    return {std::max(0.0, focus_.radius + beyond_focus / across_rings()), turn_towards(offset)};
}

void MapCamera::pan(Point by) {
    focus_ = place_at(area_.centre() - by);
    focus_.radius = std::min({focus_.radius, 1.0, 1.5 * (1 - 1 / zoom_)});
}

void MapCamera::zoom_by(double factor, Point anchor) {
    const MapPlace held = place_at(anchor);
    zoom_ = std::clamp(zoom_ * factor, 1.0, most_zoom_);
    // Panning bends the rings a little, so several rounds are needed to put the place back under
    // the pointer.
    for (int round = 0; round < 3; ++round) {
        pan(anchor - pixel_of(held));
    }
}

void MapCamera::show_all() {
    zoom_ = 1;
    focus_ = {};
}

void MapCamera::look_from(const Viewpoint& viewpoint) {
    zoom_ = viewpoint.zoom;
    focus_ = zoom_ > 1 ? MapPlace{viewpoint.radius, viewpoint.turn} : MapPlace();
}

void MapCamera::close_in_on(const RadialTree& tree, MapId state) {
    const MapRange ring = tree.ring(tree.ring_of(state));
    double gap = 1;
    for (const MapId other : {state - 1, state + 1}) {
        if (other >= ring.first && other < ring.end) {
            gap = std::min(gap, std::abs(tree.turn_of(other) - tree.turn_of(state)));
        }
    }
    focus_ = place_of(tree, state);
    const double along =
        state == 0 ? 0 : room_for_a_board * scale_ / (gap * radians_a_turn * focus_.radius);
    zoom_ = std::min(std::max(along, most_across_) / fitted_radius_, most_zoom_);
}

}  // namespace sokoscope
