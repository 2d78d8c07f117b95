#pragma once

#include "atlas/map_look.h"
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

// Says which part of a map is shown in an area. At first, zooming simply magnifies the map. Once a
// small board fits between two rings, it only stretches the map along the rings, where the states
// are far more crowded.
class MapCamera {
public:
    // Shows the whole map. `scale` is the number of pixels in one unit of the layout.
    void fit(const RadialTree& tree, Rect area, float scale);
    void pan(Point by);
    void zoom_by(double factor, Point anchor);
    void show_all();
    Viewpoint viewpoint() const { return {zoom_, focus_.radius, focus_.turn}; }
    void look_from(const Viewpoint& viewpoint);  // The next fit() keeps it within bounds.
    // Zooms in until the state has room to be drawn as a board.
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
