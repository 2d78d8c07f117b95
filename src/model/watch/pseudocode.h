#pragma once

#include <string>
#include <vector>

#include "model/watch/watch.h"

namespace sokoscope {

struct CodeLine {
    int indent;
    std::string text;
    bool lit;
};

// The search as it is set up, with the line lit that decided what the user is looking at.
std::vector<CodeLine> pseudocode_of(const Watch& watch);

// The chosen successor; or, while the search runs slowly enough, each in its turn.
std::optional<std::size_t> successor_in_turn(const Watch& watch);

}  // namespace sokoscope
