#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/level.h"
#include "deadlock/rule.h"

// Dead squares as homework: a board with an X on each.
namespace sokoscope {

// By those of `corners` and `squares` that are among the rules. An X hides what stands there.
std::string dead_grid_of(const Level& level, RuleSet rules);

// Which dead squares a student must find. With `either`, those of the rules are asked for, but an
// answer that has exactly the corners and wall runs is right too.
enum class DeadDefinition : std::uint8_t { either, rules, wall_runs };

struct DeadGrade {
    std::vector<Cell> unsound;  // Marked, though a lone box there can reach a goal.
    std::vector<Cell> missed;
    std::string message;
    std::string board;  // With X where the student is right, ! for unsound and ? for missed.

    bool match() const { return unsound.empty() && missed.empty(); }
};

// The grid is found in the text by its walls. A cell that the rules let pass may be marked if it is
// truly dead. Throws std::invalid_argument if the text holds no grid of this level.
DeadGrade grade_dead_grid(std::string_view text, const Level& level, RuleSet rules,
                          DeadDefinition definition = DeadDefinition::either);

// Dead squares as many courses define them, by cell: the corners that are not goals, and each run
// along a wall between two such corners that has no goal. The rule `squares` finds these and more.
std::vector<bool> corners_and_wall_runs(const Board& board);

}  // namespace sokoscope
