#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace sokoscope {

// The states of a map are numbered breadth-first. So the states of a ring have consecutive numbers,
// and so do the children of a state.
using MapId = std::uint32_t;

struct MapRange {
    MapId first = 0;
    MapId end = 0;

    MapId size() const { return end - first; }
};

// A tree that is drawn around its root. Each depth is a ring, and each subtree gets a wedge in
// proportion to its leaves. Along a ring, a higher number has a larger angle, so no two edges
// cross.
struct RadialTree {
    std::vector<MapId> parents{0};
    std::vector<MapId> ring_starts{0, 1};  // The last item is where the last ring ends.

    // lay_out() fills these in.
    std::vector<std::uint32_t> angles;  // The middle of each wedge, clockwise from the top.
    // It is in the units of `angles`. The narrowest wedge is two units wide.
    std::uint32_t full_turn = 0;
    std::vector<double> radii;  // By ring, from 0 to 1.

    // A leaf that is marked in `is_light` gets one share of the circle. Any other leaf gets
    // `usual_shares`.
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
