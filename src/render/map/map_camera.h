#pragma once

#include "atlas/radial_tree.h"
#include "render/geometry.h"

namespace sokoscope {

// A point of a map.
struct MapPlace {
    double radius = 0;  // From 0 to 1.
    double turn = 0;    // Clockwise from the top, from 0 to 1.

    bool operator==(const MapPlace&) const = default;
};

MapPlace place_of(const RadialTree& tree, MapId state);

// Where a map falls in an area. Zooming is plain magnification until the rings are a small board
// apart. From then on it only stretches along the rings, where the states are far more crowded.
class MapCamera {
public:
    // `scale` is the pixels in a unit of the design.
    void fit(const RadialTree& tree, Rect area, float scale);
    void pan(Point by);
    void zoom_by(double factor, Point anchor);
    void show_all();
    // So near that the state has room for its board.
    void close_in_on(const RadialTree& tree, MapId state);

    Rect area() const { return area_; }
    float scale() const { return scale_; }
    bool is_zoomed() const { return zoom_ > 1; }
    MapPlace focus() const { return focus_; }
    double along_rings() const { return fitted_radius_ * zoom_; }  // Pixels for a radius of 1.
    double across_rings() const;

    // In pixels from the centre, which may lie millions of pixels outside the area.
    struct Offset {
        double x;
        double y;
    };
    Offset offset_of(Point pixel) const;
    double distance_of(double radius) const;

    Point pixel_of(MapPlace place) const;
    MapPlace place_at(Point pixel) const;

    bool operator==(const MapCamera&) const = default;

private:
    Rect area_;
    float scale_ = 1;
    double fitted_radius_ = 1;
    double most_across_ = 1;
    double most_zoom_ = 1;
    MapPlace focus_;  // In the middle of the area.
    double zoom_ = 1;
};

double turn_towards(MapCamera::Offset offset);

}  // namespace sokoscope
