#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "classroom/mistakes/program.h"

namespace sokoscope {

// The choices that a right program is free to make.
struct SearchStyle {
    enum class Ties : std::uint8_t { oldest, newest, deepest, as_they_fall };

    std::uint64_t seed = 0;    // It picks the order of successors.
    Ties ties = Ties::oldest;  // Most programs have no rule for them, and leave them to the heap.
    RuleSet rules = RuleSet::none();
    HeuristicKind heuristic = HeuristicKind::manhattan;
    std::size_t most_lines = 5000;
};

// Runs the program and returns what it prints. It makes no illegal move, and does not deepen.
std::string trace_of_program(const Level& level, const Assignment& assignment,
                             const Program& program, const SearchStyle& style = {});

}  // namespace sokoscope
