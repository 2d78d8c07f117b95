#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solver/solve.h"

namespace sokoscope {

// Some pushes from a position, and what is proved about the position that they lead to.
struct Choice {
    std::vector<Push> pushes;
    Status status = Status::running;  // Only `solved` and `unsolvable` are proofs.
    bool is_plain = false;            // It is lost by a rule that can be seen at a glance.
};

// Every legal push, even into a corner.
std::vector<Choice> possible_pushes(const Level& level);

// Proves as many of the choices won or lost as the limits allow, the easiest first. The plan wins
// from the level's start, or is empty.
void settle(std::span<Choice> choices, const Level& level, std::span<const Push> plan,
            const SolveOptions& options);

// How many win, if every one is settled.
std::optional<std::size_t> winning_among(std::span<const Choice> choices);

// What is proved about one push of a plan.
enum class Latitude : std::uint8_t {
    unmarked,
    forced,  // Every other push at that moment loses.
    free,    // Its leg and the next can change places, and the rest of the plan still wins.
};

// One for each of the first pushes of a winning plan. At a limit, the rest are not marked as
// forced.
std::vector<Latitude> latitudes_of(const Level& level, std::span<const Push> plan,
                                   std::size_t pushes, const SolveOptions& options);

}  // namespace sokoscope
