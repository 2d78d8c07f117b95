#pragma once

#include <string>
#include <vector>

#include "model/edit/draft.h"

namespace sokoscope {

struct DraftProblem {
    std::string words;
    std::vector<GridPoint> places;  // Where to look, if anywhere.
};

// The problems of a draft that need no search. Finding them is quick enough for every stroke of the
// brush.
struct DraftReview {
    std::vector<DraftProblem> problems;
    std::vector<GridPoint> dead;     // A box there could never reach a goal.
    std::vector<GridPoint> outside;  // Squares that the player can never reach.
    bool playable = false;
};

DraftReview review_draft(const Grid& grid);

}  // namespace sokoscope
