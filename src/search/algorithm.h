#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

#include "graph/state_id.h"

namespace sokoscope {

class Pausable;
class Sokoban;
struct Recorder;

// Each has its traits in algorithm.cpp, in this order.
enum class Algorithm : std::uint8_t { bfs, dfs, ucs, greedy, astar, ids, idastar, bidirectional };

inline constexpr std::array all_algorithms{
    Algorithm::bfs,   Algorithm::dfs, Algorithm::ucs,     Algorithm::greedy,
    Algorithm::astar, Algorithm::ids, Algorithm::idastar, Algorithm::bidirectional};

// What the place of a state on the frontier may depend on.
struct Scores {
    int depth = 0;  // The number of edges from the start.
    int g = 0;      // What those edges cost. It is the depth, unless boxes have weights.
    int h = 0;
    int f = 0;  // g + h. If h has a weight W, it is g + W * h in hundredths.
    bool waits_for_other_wave = false;
};

// The lowest is expanded first.
struct Priority {
    std::int32_t key = 0;
    std::int32_t tie_break = 0;

    auto operator<=>(const Priority&) const = default;
};

// Among states of equal priority, the oldest comes first.
struct RankedState {
    Priority priority;
    StateId state;

    auto operator<=>(const RankedState&) const = default;
};

enum class GoalTest : std::uint8_t { on_storing, on_taking };

// What the rest of the program needs to know about an algorithm.
struct AlgorithmTraits {
    std::string_view name;  // As on the command line.
    Pausable (*loop)(Sokoban&, Recorder&) = nullptr;
    // The order of the frontier. It is null if the oldest state always comes first.
    Priority (*priority)(const Scores&) = nullptr;
    bool uses_h = false;
    bool keeps_shorter_paths = false;  // To states that are still on the frontier.
    GoalTest goal_test = GoalTest::on_storing;
    bool finds_shortest = false;
    bool deepens = false;  // It starts again in each round, with a higher bound.

    std::string_view title;           // "A*"
    std::string_view takes;           // This follows the words "Take the".
    std::string_view frontier_title;  // It stands over the states of the frontier.
    std::string_view why_next;        // This follows "It", and is about the next state.
    std::string_view summary;
};

const AlgorithmTraits& traits_of(Algorithm algorithm);

}  // namespace sokoscope
