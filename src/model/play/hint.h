#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "explain/stages.h"
#include "explain/tricks.h"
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
    // With `next`: the plan from here, and what is proved and surprising.
    std::vector<Stage> stages;
    std::vector<Trick> tricks;
    std::size_t pushes_possible = 0;
    std::optional<std::size_t> pushes_winning;  // Only if every one is settled.
    std::string
        best_try;  // When unknown: LURD to a position with more goals filled. It may be lost.
};

// What Play mode would say after these moves. It blocks. The time limit is for all the work, and
// the other limits for each position examined; `aim` is not used. The known win may be empty.
// Throws std::invalid_argument, naming the move, if one is blocked.
Hint hint_for(const Level& level, std::span<const Direction> moves, const SolveOptions& options,
              const PushLine& known_win = {});

}  // namespace sokoscope
