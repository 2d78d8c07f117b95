#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/walk.h"
#include "deadlock/rule.h"
#include "explain/diagnosis.h"

namespace sokoscope {

// Pushes from a level's start. Walking cannot win or lose a game, so they say all that matters.
using PushLine = std::vector<Push>;

// Boxes to suspect of losing a game, as they stood after so many pushes.
struct Suspects {
    std::size_t pushes = 0;
    std::vector<Cell> boxes;
};

// "Can the game still be won after these pushes?" Or, with suspects: "It is lost, but why?"
struct Question {
    PushLine pushes;
    double seconds = 0;      // For the solver; with none, only the deadlock rules are asked.
    bool needs_push = true;  // Whether a solved start is not yet a win.
    std::optional<Suspects> suspects;
    // Wins from the start. If a short search leads back to one, the solver is not needed.
    std::vector<PushLine> known_wins;
    bool prefers_first_win = false;  // Even to a shorter plan, since the player has been shown it.
};

struct Finding {
    PushLine pushes;                  // As asked.
    Status status = Status::running;  // Stays so if only the rules were asked, and saw nothing.
    PushLine plan;                    // When solved: the pushes that follow.
    std::size_t way_back = 0;         // How many of those lead back to a known win.
    std::optional<Evidence> deadlock;
    std::size_t lost_since = 0;  // When unsolvable: the fewest pushes for which that is proved.
    double seconds = 0;
    bool asked_why = false;
    std::optional<Diagnosis> diagnosis;
    PushLine best_try;  // With no verdict: the pushes of the solver's best try.
    int best_try_gain = 0;
};

// What the best try gains, and that it proves nothing. Empty if it fills no more goals, and so is
// not worth offering.
std::string words_on_best_try(const Level& here, const PushLine& best_try);

// Asks the rules, then the solver. It blocks.
Finding examine(const Level& level, const Question& question, SolveOptions options);

}  // namespace sokoscope
