#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace sokoscope {

// States of a map are numbered breadth-first, so a ring is a range, and so is a state's children.
using MapId = std::uint32_t;

struct MapRange {
    MapId first = 0;
    MapId end = 0;

    MapId size() const { return end - first; }
};

// A tree drawn round its root: a ring is a depth, and each subtree has a wedge in proportion to
// its leaves. Angles grow with the numbers along a ring, so no two edges cross.
struct RadialTree {
    std::vector<MapId> parents{0};
    std::vector<MapId> ring_starts{0, 1};  // And where the last ring ends.

    // lay_out() fills these in.
    std::vector<std::uint32_t> angles;  // The middle of each wedge, clockwise from the top.
    std::uint32_t full_turn = 0;        // In the units of `angles`. The narrowest wedge has two.
    std::vector<double> radii;          // By ring, from 0 to 1.

    // A leaf that `is_light` names gets one share of the circle, and any other `usual_shares`.
    void lay_out(std::span<const std::uint8_t> is_light = {}, std::uint32_t usual_shares = 1);

    MapId size() const { return ring_starts.back(); }
    int last_ring() const { return static_cast<int>(ring_starts.size()) - 2; }
    MapRange ring(int depth) const { return {ring_starts[depth], ring_starts[depth + 1]}; }
    int ring_of(MapId state) const;
    double turn_of(MapId state) const { return static_cast<double>(angles[state]) / full_turn; }

    MapRange children(MapRange states) const;
    MapId count_behind(MapId state) const;
    std::vector<MapId> path(MapId state) const;  // From the root.
};

}  // namespace sokoscope
