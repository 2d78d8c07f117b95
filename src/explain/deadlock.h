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
    std::vector<Cell> boxes;  // The ones that the sentence is about,
    std::vector<Cell> cells;  // and what traps them or is cut off.

    std::string words() const { return title + ". " + sentence; }
};

Deadlock deadlock_of(Evidence evidence);

// The rules whose verdict can be seen at a glance.
inline constexpr RuleSet plain_rules{Rule::corners, Rule::squares, Rule::freeze, Rule::matching};

// What shows with no search: by the walls, the plain rules, or boxes that can never move again.
// Each is a proof that the start is lost. Not for a level with spare boxes.
std::optional<Deadlock> plain_deadlock(const Level& level);

}  // namespace sokoscope
