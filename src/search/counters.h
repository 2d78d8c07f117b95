#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "deadlock/rule.h"
#include "graph/state_id.h"

namespace sokoscope {

// A count for each Cell.
using CellCounts = std::vector<std::uint32_t>;

// Always: generated = (visited - 1) + duplicates + total_pruned(), frontier = visited - expanded.
struct Counters {
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
    std::uint64_t visited = 0;
    std::uint64_t frontier = 0;
    std::uint64_t duplicates = 0;
    std::array<std::uint64_t, all_rules.size()> pruned{};  // By index_of(rule).
    int depth = 0;                                         // Of the state last expanded.
    std::size_t memory_bytes = 0;

    std::uint64_t pruned_by(Rule rule) const { return pruned[index_of(rule)]; }
    std::uint64_t total_pruned() const {
        return std::accumulate(pruned.begin(), pruned.end(), std::uint64_t{0});
    }
};

// The stored states of one depth.
struct Layer {
    std::uint64_t states = 0;
    std::uint64_t on_frontier = 0;

    bool operator==(const Layer&) const = default;
};

// One point of a chart of the search.
struct Sample {
    std::uint64_t expanded = 0;
    std::uint64_t visited = 0;

    std::uint64_t frontier() const { return visited - expanded; }
    bool operator==(const Sample&) const = default;
};

}  // namespace sokoscope
