#pragma once

#include <optional>
#include <span>
#include <vector>

#include "legend/clues.h"

namespace sokoscope {

// A reading that is this much more surprising is over a hundred times less likely.
inline constexpr Surprise far_behind = 5;

// In a text, a lead below this leaves doubt. It is less than one customary symbol gains.
inline constexpr Surprise close_call = 2;

struct RoleGuess {
    std::vector<Role> roles;  // By kind.
    std::vector<int> room;    // The squares of the first grid where the player can walk.
    Surprise surprise = 0;
    bool is_balanced = false;     // In most grids boxes equal goals.
    bool is_playable = false;     // In most grids boxes equal goals, and no dead end was found.
    std::vector<Role> runner_up;  // The next roles that make another game. None if far behind.
    Surprise lead = far_behind;   // How much more surprising those are.
};

enum class GuessEffort : bool { quick, with_solver };

// The likeliest roles: walls enclose, there is one player, boxes equal goals, no box starts on a
// dead square, and the level can be solved. The grids share their kinds, and each adds evidence.
// The work is bounded by counts, not by time, so the answer is the same on every machine.
std::optional<RoleGuess> guess_roles(std::span<const KindGrid> grids, int kind_count,
                                     const Clues& clues,
                                     GuessEffort effort = GuessEffort::with_solver);

}  // namespace sokoscope
