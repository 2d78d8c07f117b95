#pragma once

#include <array>
#include <cstdint>

namespace sokoscope::solver {

// What a position is judged by. Less is better for all of them.
enum Feature : std::uint8_t {
    unpacked,  // Steps of the plan still to do, or with no plan, boxes off their targets.
    regions,   // Parts that the boxes cut the floor into.
    barriers,  // Links between rooms that boxes block.
    strays,    // Boxes that the plan is about to cut off.
    hotspots,  // Pairs of boxes where one stands between the other and every target.
    crowding,  // Pairs of boxes side by side.
    huddle,    // Minus the boxes' distance from the packed end of the level.
    distance,  // The assignment bound.
    feature_count,
};

using Features = std::array<int, feature_count>;

// A taste in positions.
struct Style {
    // Smaller differences of score are noise that breaks ties.
    static constexpr std::int64_t least_weight = 16;

    std::array<std::int64_t, feature_count> weights{};
    // A bit for each feature that tells the feature cells apart, and for each that has an advisor.
    unsigned feature_cell_features = 0;
    unsigned advised_features = 0;

    bool uses(Feature feature) const { return weights[feature] != 0; }

    std::int64_t score(const Features& features) const {
        std::int64_t sum = 0;
        for (int feature = 0; feature < feature_count; ++feature) {
            sum += weights[feature] * features[feature];
        }
        return sum;
    }
};

}  // namespace sokoscope::solver
