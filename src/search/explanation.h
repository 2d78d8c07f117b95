#pragma once

#include <optional>
#include <vector>

#include "core/position.h"
#include "deadlock/rule.h"
#include "search/counters.h"

namespace sokoscope {

// What became of one step or push that an expansion tried.
enum class Fate : std::uint8_t {
    blocked,
    stored,
    duplicate,
    pruned,
    not_generated,  // An earlier successor was the goal.
    cut_off,        // It is over the bound of this round.
};

struct Successor {
    Direction direction = Direction::up;
    std::optional<Cell> box;  // Where the box that it moves, or fails to move, stood before.
    Position position;        // If blocked, the player stands where the step would have begun.
    Fate fate = Fate::blocked;
    std::optional<StateId> state;      // The new state, or the one that it duplicates.
    std::optional<Evidence> evidence;  // If pruned.
    bool solved = false;               // Whether the position is a goal.
    bool shorter = false;              // A duplicate that gave its state a cheaper path.
    bool meets = false;                // A duplicate of a state of the other wave.
    // If it was cut off, these are the bound, and its h if the search has a heuristic.
    std::int64_t bound = 0;
    std::optional<int> h;
};

// One expansion in full. By moves it has four successors. By pushes it has one for each side of a
// box that the player can walk to.
struct Explanation {
    StateId state = 0;
    Position position;
    std::vector<Successor> successors;
    bool is_backward = false;  // Its moves pull boxes. By moves it may then have more than four.
};

}  // namespace sokoscope
