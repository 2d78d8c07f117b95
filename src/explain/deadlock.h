#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/level.h"
#include "deadlock/rule.h"

namespace sokoscope {

// What is wrong with a position, in words and on the board.
struct Deadlock {
    std::string title;  // "Dead corner".
    std::string sentence;
    std::vector<Cell> boxes;  // The boxes that the sentence is about.
    std::vector<Cell> cells;  // The cells that trap them, or that are cut off.

    std::string words() const { return title + ". " + sentence; }
};

Deadlock deadlock_of(Evidence evidence);

// The rules whose verdict can be seen at a glance.
inline constexpr RuleSet plain_rules{Rule::corners, Rule::squares, Rule::freeze, Rule::matching};

// Finds a deadlock that can be seen without a search: from the walls, by the plain rules, or from
// boxes that can never move again. Any of these proves that the start is lost. The level must have
// no spare boxes.
std::optional<Deadlock> plain_deadlock(const Level& level);

}  // namespace sokoscope
