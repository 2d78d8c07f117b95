#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "model/play/inquiry.h"

namespace sokoscope {

struct Hint {
    Outlook status = Outlook::unknown;
    // LURD up to and including the next push: when winnable, or solved before any push.
    std::string next;
    // When lost: the most of the given pushes after which the game is proved winnable, and the
    // fewest after which it is proved lost. 0 is the start.
    std::optional<std::size_t> last_winnable_push;
    std::optional<std::size_t> first_lost_push;
    std::string reason;  // For people; never empty.
    // When lost: the position with only a set of boxes that is proved lost by itself, and from
    // which it is proved that none can be spared.
    std::optional<Grid> culprits;
    std::string idea;      // When winnable: what the next push is for.
    std::string best_try;  // When unknown: LURD to the most promising position. It may be lost.
};

// What Play mode would say after these moves. It blocks. The time limit is for all the work, and
// the other limits for each position examined; `aim` is not used.
// Throws std::invalid_argument, naming the move, if one is blocked.
Hint hint_for(const Level& level, std::span<const Direction> moves, const SolveOptions& options);

}  // namespace sokoscope
