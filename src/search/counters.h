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

// These two equations always hold:
//     generated = (visited - starts) + duplicates + total_pruned() + cut_off
//     frontier = visited - expanded
struct Counters {
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
    std::uint64_t visited = 0;
    std::uint64_t frontier = 0;
    std::uint64_t duplicates = 0;
    std::array<std::uint64_t, all_rules.size()> pruned{};  // By index_of(rule).
    int depth = 0;                                         // Of the state last expanded.
    std::size_t memory_bytes = 0;

    std::uint64_t starts = 1;   // The states with no parent: each round's start, and the goals.
    std::uint64_t cut_off = 0;  // The successors that were over the bound of a round.
    // The states that the algorithm itself remembers. Only iterative deepening forgets any.
    std::uint64_t held = 0;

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

// Iterative deepening has a round for each bound. Bidirectional search has one for storing the
// goals, and then one for each layer that it expands.
struct Round {
    std::int64_t bound = 0;  // The rounds before this one have shown that no solution is shorter.
    bool is_backward = false;
    std::uint64_t began_at = 0;  // The number of expansions before it.
    StateId first_state = 0;     // The first that it stores.
    std::uint64_t first_note = 0;
};

// One point of a chart of the search.
struct Sample {
    std::uint64_t expanded = 0;
    std::uint64_t visited = 0;
    std::uint64_t held = 0;

    std::uint64_t frontier() const { return visited - expanded; }
    bool operator==(const Sample&) const = default;
};

}  // namespace sokoscope
