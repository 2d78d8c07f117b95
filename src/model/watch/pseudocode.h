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

// The pseudocode of the search with its present options. The line that decided what the user is
// looking at is lit.
std::vector<CodeLine> pseudocode_of(const Watch& watch);

// The successor that the user has chosen. While the search runs slowly enough, each successor has
// its turn instead.
std::optional<std::size_t> successor_in_turn(const Watch& watch);

}  // namespace sokoscope
