#pragma once

#include <optional>
#include <vector>

#include "search/search.h"

namespace sokoscope::test {

// h by its definition. The matching tries every way of pairing boxes with goals.
std::optional<int> plain_estimate(HeuristicKind kind, const Board& board, const Position& position);

// The rules of counting, written out with no thought for speed.
struct PlainSearch {
    struct Node {
        Position position;
        StateId parent = 0;  // 0 if it has none.
        int depth = 0;
        int g = 0;
        int estimate = 0;
    };

    PlainSearch(const Level& level, const SearchOptions& options, std::uint64_t most_expansions);

    Counters counters;
    std::vector<Node> nodes;
    std::vector<StateId> frontier;  // The next to be expanded first.
    std::optional<StateId> goal;
    int shorter_paths = 0;

private:
    void search_once(const Level& level, const SearchOptions& options, std::uint64_t most);
    void deepen(const Level& level, const SearchOptions& options, std::uint64_t most);
    bool search_both_ways(const Level& level, const SearchOptions& options, std::uint64_t most);
    StateId add_node(const Position& position, std::optional<StateId> parent, int cost);
};

}  // namespace sokoscope::test
