#pragma once

#include <array>
#include <cstdint>

namespace sokoscope::solver {

// The numbers by which a position is judged. For each of them, less is better.
enum Feature : std::uint8_t {
    unpacked,     // Steps of the plan that are left. With no plan, boxes off their targets.
    regions,      // How many parts the boxes cut the floor into ("connectivity" in FESS).
    barriers,     // Links between rooms that boxes block ("room connectivity" in FESS).
    out_of_plan,  // Boxes that the plan is about to cut off.
    hotspots,     // Pairs of boxes where one stands between the other and every target.
    crowding,     // Pairs of boxes side by side.
    closeness,    // The negated distance of the boxes from the end where they are packed.
    distance,     // The assignment bound.
    feature_count,
};

using Features = std::array<int, feature_count>;

// An evaluation function: a weight for each feature.
struct Evaluation {
    // A difference of score below this is random noise, added to break ties.
    static constexpr std::int64_t least_weight = 16;

    std::array<std::int64_t, feature_count> weights{};
    // Two sets of features, as bits: those that decide the feature cell, and those with an advisor.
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
