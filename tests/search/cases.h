#pragma once

#include <algorithm>
#include <random>
#include <vector>

#include "search/search.h"
#include "support/random_level.h"

namespace sokoscope::test {

// Any search at all, the same for a seed on every machine.
inline SearchOptions random_options(std::uint32_t seed) {
    std::mt19937 random(seed);
    SearchOptions options{all_algorithms[random() % all_algorithms.size()],
                          static_cast<Metric>(random() % 3)};
    for (const Rule rule : all_rules) {
        options.rules.set(rule, random() % 3 == 0);
    }
    for (auto steps = random() % 24; steps > 0; --steps) {
        std::ranges::next_permutation(options.order);
    }
    options.keep_duplicates = random() % 8 == 0;
    options.heuristic = all_heuristics[random() % all_heuristics.size()];
    options.h_weight = random() % 3 == 0 ? static_cast<double>(random() % 13) / 4 : 1;
    return options;
}

// A* seldom finds a shorter path on a random level, so this picks out searches in which it does.
struct ReroutingCase {
    Level level;
    SearchOptions options;
    std::uint64_t expansions = 0;  // Enough for the last such find.
};

inline std::vector<ReroutingCase> rerouting_cases() {
    std::vector<ReroutingCase> cases;
    for (std::uint32_t seed = 0; cases.size() < 20; ++seed) {
        ReroutingCase found{with_weights(random_level(seed, 8, 4), seed),
                            {Algorithm::astar, static_cast<Metric>(cases.size() % 3)}};
        Search search(found.level, found.options);
        for (std::uint64_t expansion = 1; expansion <= 150 && search.advance(1) == 1; ++expansion) {
            if (std::ranges::any_of(search.explain(expansion).successors, &Successor::shorter)) {
                found.expansions = expansion;
            }
        }
        if (found.expansions > 0) {
            cases.push_back(found);
        }
    }
    return cases;
}

// Every counter but the memory.
inline std::vector<std::uint64_t> counts_of(const Counters& counters) {
    std::vector<std::uint64_t> counts{
        counters.expanded, counters.generated,  counters.visited,
        counters.frontier, counters.duplicates, static_cast<std::uint64_t>(counters.depth)};
    for (const std::uint64_t pruned : counters.pruned) {
        counts.push_back(pruned);
    }
    return counts;
}

}  // namespace sokoscope::test
