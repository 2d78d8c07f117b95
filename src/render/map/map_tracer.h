#pragma once

#include "render/map/map_camera.h"
#include "render/map/map_ink.h"

namespace sokoscope {

// An edge curves from its parent's angle to its child's, mostly near the parent. This gives the
// share of that turn which is made after a share of the distance between the two rings.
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
        double unit;      // The pixels in one unit of angle, at this distance.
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
