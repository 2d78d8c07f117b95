#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "classroom/mistakes/causes.h"
#include "classroom/mistakes/program.h"

namespace sokoscope {

// One exact form of a mistake: a change to a right program.
struct Mutation {
    // A program has each part once, so two mutations of the same part do not combine.
    enum class Part : std::uint8_t { moves, rule, start, visited, key, frontier, goal, heuristic };

    const Cause* cause = nullptr;
    Part part = Part::moves;
    // From 0 for a common form to 2. Of two that explain the same traces, the commoner one is
    // named.
    int rarity = 0;
    std::function<void(Program&, const Level&)> apply;  // The program refers to the level.
};

using Mutant = std::vector<const Mutation*>;

// Those that can be made in a program for this assignment.
std::vector<Mutation> mutations_for(const Assignment& assignment);

Program program_of(const Mutant& mutant, const Level& level);

}  // namespace sokoscope
