#include "atlas/radial_tree.h"

#include <algorithm>
#include <cmath>

namespace sokoscope {

void RadialTree::lay_out(std::span<const std::uint8_t> is_light, std::uint32_t usual_shares) {
    // From the rim inward, add up the leaves.
    angles.assign(size(), 0);
    std::vector<std::uint32_t>& shares = angles;
    for (MapId state = size() - 1; state > 0; --state) {
        if (shares[state] == 0) {
            shares[state] = !is_light.empty() && is_light[state] != 0 ? 1 : usual_shares;
        }
        shares[parents[state]] += shares[state];
    }
    full_turn = 2 * std::max(shares[0], 1U);

    // From the centre outward, place the children around the angle of their parent. Each sum of
    // leaves is replaced by an angle.
    angles[0] = full_turn / 2;
    for (MapId first = 1, end = 1; first < size(); first = end) {
        std::uint32_t edge = angles[parents[first]];
        for (; end < size() && parents[end] == parents[first]; ++end) {
            edge -= shares[end];
        }
        for (MapId state = first; state < end; ++state) {
            const std::uint32_t half_wedge = shares[state];
            angles[state] = edge + half_wedge;
            edge += 2 * half_wedge;
        }
    }

    // A ring with more states gets more room. Otherwise the rim would be crowded and the middle
    // empty.
    radii.assign(1, 0);
    for (int depth = 1; depth <= last_ring(); ++depth) {
        radii.push_back(radii.back() + 3 + std::log2(ring(depth).size()));
    }
    for (const double rim = std::max(radii.back(), 1.0); double& radius : radii) {
        radius /= rim;
    }
}

int RadialTree::ring_of(MapId state) const {
    return static_cast<int>(std::ranges::upper_bound(ring_starts, state) - ring_starts.begin()) - 1;
}

MapRange RadialTree::children(MapRange states) const {
    const auto first_child_from = [&](MapId parent) {
        return static_cast<MapId>(std::lower_bound(parents.begin() + 1, parents.end(), parent) -
                                  parents.begin());
    };
    return {first_child_from(states.first), first_child_from(states.end)};
}

MapId RadialTree::count_behind(MapId state) const {
    MapId count = 0;
    for (MapRange row = children({state, state + 1}); row.size() > 0; row = children(row)) {
        count += row.size();
    }
    return count;
}

std::vector<MapId> RadialTree::path(MapId state) const {
    std::vector<MapId> states{state};
    while (states.back() != 0) {
        states.push_back(parents[states.back()]);
    }
    std::ranges::reverse(states);
    return states;
}

}  // namespace sokoscope
