#pragma once

#include "render/map/map_camera.h"
#include "render/map/map_ink.h"

namespace sokoscope {

// How far round an edge has swung, on its way from one ring to the next. It swings early.
constexpr double swing_at(double way) {
    return way * (2 - way);
}

// Finds the edges and dots of a tree that a pixel shows. Quickest for pixels that are neighbours.
class MapTracer {
public:
    MapTracer(const RadialTree& tree, const MapCamera& camera, float pixel_size);

    MapPixel at(Point point);
    // From 0, where states are far smaller than a pixel, to 1, where each has its own dot.
    float roominess() const { return roominess_; }

private:
    struct Probe {
        double distance;  // From the centre, in pixels.
        double angle;     // In the tree's units.
        double unit;      // The pixels in one of those, at this distance.
    };

    Ink edges_at(const Probe& probe, int ring);
    Ink dots_at(const Probe& probe, int ring);
    double distance_of(int ring) const { return camera_.distance_of(tree_.radii[ring]) / pixel_; }

    const RadialTree& tree_;
    const MapCamera& camera_;
    MapCamera::Offset corner_;
    double pixel_;
    float roominess_;
    double dot_radius_;
    double half_line_;
    int ring_ = 1;
    MapId last_edge_ = 0;
    MapId last_dot_ = 0;
};

}  // namespace sokoscope
