#include "solver/engines/tactics.h"

namespace sokoscope::solver {
namespace {

using FeatureList = std::initializer_list<Feature>;

unsigned bits_of(FeatureList features) {
    unsigned bits = 0;
    for (const Feature feature : features) {
        bits |= 1U << feature;
    }
    return bits;
}

// Each feature of the ranking only breaks the ties of those before it.
Style ranked(FeatureList ranking, FeatureList feature_cell, FeatureList advised = {}) {
    Style style{.feature_cell_features = bits_of(feature_cell),
                .advised_features = bits_of(advised)};
    for (const Feature feature : ranking) {
        for (std::int64_t& earlier : style.weights) {
            earlier *= feature == huddle || feature == distance ? 1024 : 128;
        }
        style.weights[feature] = Style::least_weight;
    }
    return style;
}

// The features make up for each other, at these rates.
Style blended(std::initializer_list<std::pair<Feature, int>> rates, FeatureList feature_cell,
              FeatureList advised) {
    Style style{.feature_cell_features = bits_of(feature_cell),
                .advised_features = bits_of(advised)};
    for (const auto& [feature, rate] : rates) {
        style.weights[feature] = rate * Style::least_weight;
    }
    return style;
}

// For scouts: an open board, with the boxes far from where they were.
Style loosening() {
    return ranked({regions, barriers, huddle}, {regions, barriers});
}

std::vector<Tactic> packing_tactics(Way way) {
    const FeatureList feature_cell{unpacked, regions, strays};
    const Style keep_clear = ranked({unpacked, regions, barriers, strays, hotspots, huddle},
                                    feature_cell, {unpacked, regions, barriers, strays, hotspots});
    Style draw_in = keep_clear;
    draw_in.weights[huddle] *= -1;
    const Style by_distance = ranked({unpacked, regions, barriers, strays, distance}, feature_cell,
                                     {unpacked, regions, barriers, strays, distance});
    return {
        {.way = way, .style = keep_clear, .plan_margin = 3},
        {.way = way, .style = by_distance, .plan_margin = 1},
        {.way = way, .style = keep_clear, .plan_margin = 3, .scout = loosening()},
        {.way = way, .style = draw_in, .plan_margin = 3},
        {.way = way, .style = keep_clear, .plan_margin = 3, .parks = false},
        {.way = way, .style = by_distance, .plan_margin = 0},
        {.way = way, .style = draw_in, .plan_margin = 2, .scout = loosening()},
    };
}

std::vector<Tactic> approach_tactics(Way way) {
    const Style open_first = ranked({regions, unpacked, distance}, {regions, unpacked});
    const Style balanced = blended({{regions, 6}, {unpacked, 3}, {distance, 1}},
                                   {regions, unpacked}, {regions, unpacked});
    const Style roomy = blended({{regions, 6}, {barriers, 3}, {distance, 1}},
                                {regions, unpacked, barriers}, {regions, barriers});
    const Style scattering = ranked({regions, barriers, crowding, huddle},
                                    {regions, barriers, crowding}, {regions, barriers});
    return {
        {.way = way, .style = open_first, .scout = loosening()},
        {.way = way, .style = balanced, .scout = scattering},
        {.way = way, .style = open_first, .scout = open_first},
        {.way = way, .style = roomy},
    };
}

}  // namespace

std::vector<Strategy> strategies_for(const Maze& maze) {
    std::vector<Strategy> strategies{{"feature-space search", 3, approach_tactics(Way::push)}};
    if (!maze.is_balanced()) {
        for (Tactic& tactic : strategies[0].tactics) {
            tactic.scout.reset();
        }
        return strategies;
    }
    strategies.push_back({"backward feature-space search", 3, approach_tactics(Way::pull)});
    // A plan is made in one go, which on a huge level would keep the other engines waiting.
    constexpr int largest_to_plan = 250'000;
    if (maze.box_count() * maze.floor().count() <= largest_to_plan) {
        strategies.push_back({"packing search", 4, packing_tactics(Way::push)});
        strategies.push_back({"backward packing search", 3, packing_tactics(Way::pull)});
    }
    return strategies;
}

}  // namespace sokoscope::solver
