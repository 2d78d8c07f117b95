#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <memory>
#include <string_view>

// To add an algorithm, define NAME_traits in algorithms/NAME.cpp and give its name here.
#define SOKOSCOPE_ALGORITHMS(each) each(bfs) each(dfs) each(ucs) each(greedy) each(astar)

namespace sokoscope {

class Frontier;
struct Recorder;

#define SOKOSCOPE_ENUMERATOR(name) name,
enum class Algorithm : std::uint8_t { SOKOSCOPE_ALGORITHMS(SOKOSCOPE_ENUMERATOR) };

#define SOKOSCOPE_ALGORITHM(name) Algorithm::name,
inline constexpr std::array all_algorithms{SOKOSCOPE_ALGORITHMS(SOKOSCOPE_ALGORITHM)};

// What a frontier may order a state by.
struct Scores {
    int depth = 0;  // The edges from the start.
    int g = 0;      // What they cost: the same, unless boxes have weights.
    int h = 0;
    int f = 0;  // g + h. Weighted, it is g + W * h in hundredths.
};

// The lowest is expanded first, and among equals the oldest state.
struct Priority {
    std::int32_t key = 0;
    std::int32_t tie_break = 0;

    auto operator<=>(const Priority&) const = default;
};

enum class GoalTest : std::uint8_t { on_storing, on_taking };

// All that sets one algorithm apart from the others.
struct AlgorithmTraits {
    std::unique_ptr<Frontier> (*make_frontier)(const Recorder&) = nullptr;
    // The order that the frontier keeps; null if it goes by age alone.
    Priority (*priority)(const Scores&) = nullptr;
    bool uses_h = false;
    bool keeps_shorter_paths = false;  // To states that are still on the frontier.
    GoalTest goal_test = GoalTest::on_storing;
    bool finds_shortest = false;

    std::string_view title;           // "A*"
    std::string_view takes;           // After "take the".
    std::string_view frontier_title;  // Over its states, in order.
    std::string_view why_next;        // After "It", of the state that is taken next.
    std::string_view summary;
};

#define SOKOSCOPE_ALGORITHM_TRAITS(name) extern const AlgorithmTraits name##_traits;
SOKOSCOPE_ALGORITHMS(SOKOSCOPE_ALGORITHM_TRAITS)

const AlgorithmTraits& traits_of(Algorithm algorithm);

}  // namespace sokoscope
