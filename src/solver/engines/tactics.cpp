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
Style ranked(FeatureList ranking, FeatureList niche, FeatureList advised = {}) {
    Style style{.niche_features = bits_of(niche), .advised_features = bits_of(advised)};
    std::int64_t weight = Style::least_weight;
    for (auto feature = std::rbegin(ranking); feature != std::rend(ranking); ++feature) {
        style.weights[*feature] = weight;
        weight *= *feature == huddle || *feature == distance ? 1024 : 128;
    }
    return style;
}

}  // namespace

std::vector<Strategy> strategies_for(const Maze& maze) {
    const Style approach = ranked({regions, unpacked, distance}, {regions, unpacked});
    if (!maze.is_balanced()) {
        return {{"feature-space search", 2, {{Way::push, approach}}}};
    }
    const Style pack =
        ranked({unpacked, regions, barriers, strays, hotspots, huddle}, {unpacked, regions, strays},
               {unpacked, regions, barriers, strays, hotspots});
    const Style loosen = ranked({regions, barriers, huddle}, {regions, barriers});
    return {
        {"packing search", 4, {{Way::push, pack, 3}}},
        {"feature-space search", 2, {{Way::push, approach, {}, loosen}}},
        {"backward feature-space search", 2, {{Way::pull, approach, {}, loosen}}},
    };
}

}  // namespace sokoscope::solver
