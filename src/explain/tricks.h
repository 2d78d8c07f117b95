#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "explain/choices.h"
#include "explain/diagnosis.h"

namespace sokoscope {

// Something about a position that is proved, and that a player is unlikely to expect.
struct Trick {
    std::string title;  // "Only one of your five pushes wins".
    std::string sentence;
    std::vector<Cell> cells;  // The box or the square that it is about, and then any other square.
    std::vector<Push> choices;           // The pushes that it counts.
    std::vector<Push> trap;              // Pushes of one box, which look good and lose.
    std::optional<Diagnosis> diagnosis;  // Of the position after the trap.

    // For where nothing can be marked on a board, so the squares are named.
    std::string words(const Board& board) const;
};

// The plan wins from the level's start. The choices are its possible pushes, as far as they are
// settled. The most telling trick comes first, and there may be none.
std::vector<Trick> tricks_of(const Level& level, std::span<const Push> plan,
                             std::span<const Choice> choices, const SolveOptions& options);

}  // namespace sokoscope
