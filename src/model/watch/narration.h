#pragma once

#include <string>
#include <vector>

#include "model/watch/watch.h"

namespace sokoscope {

// What Watch mode says about a search, in plain words.

// "Same as state 3,238".
std::string verdict_of(const Successor& successor);

// One or two sentences on why.
std::string reason_for(const Search& search, const Successor& successor);

// What the algorithm does, and what it has shown so far.
std::string summary_of(const Search& search);

// "g 4 + h 8 = f 12" for A*, "h 8" for greedy, and nothing for the others.
std::string scores_of(const Search& search, StateId state);

struct Outcome {
    Status status;
    std::string headline;
    std::string detail;
};

// Of the rescue if there is one, else of the search; nothing while the search goes on.
std::optional<Outcome> outcome_of(const Watch& watch);

}  // namespace sokoscope
