#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "explain/diagnosis.h"
#include "solver/solve.h"

namespace sokoscope {

// What the solver has found out about one draft.
struct DraftFindings {
    // The best solution that is known by one measure. Unless it is proved, it is an upper bound.
    struct Best {
        Route route;
        int count = 0;
        bool is_proved = false;
    };

    Level level;
    std::optional<Status> status;        // Nothing until the first search has ended.
    std::optional<Diagnosis> diagnosis;  // Why it is not solvable.
    std::array<Best, 2> bests;           // By moves and by pushes.

    // Walls could take the place of all these squares at once, and both best solutions would still
    // work. A wall never makes a solution shorter, so an optimum that is proved would not change.
    std::vector<Cell> unneeded_floor;
    std::vector<Cell> unmoved_boxes;  // Neither of the two solutions moves them.

    const Best& best(Metric metric) const { return bests[static_cast<int>(metric)]; }
    bool has_solution() const { return !bests[0].route.empty(); }

    // Keeps the route if it solves the level and is better than what is known.
    void offer(const Route& route, std::optional<Metric> optimal = {});
};

// "53", "53 (was 49)", "at most 79". It compares with the draft before only where the comparison is
// proved, because two upper bounds say nothing about a change.
std::string words_on_fewest(Metric metric, const DraftFindings& now, const DraftFindings* before);

}  // namespace sokoscope
