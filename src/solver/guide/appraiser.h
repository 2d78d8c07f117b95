#pragma once

#include "solver/board/journeys.h"
#include "solver/guide/assignment.h"
#include "solver/guide/features.h"
#include "solver/guide/hotspots.h"
#include "solver/guide/packing_plan.h"

namespace sokoscope::solver {

// Where a feature-space search is heading, and how it judges its way. All of it must outlive the
// search.
struct Heading {
    Style style;
    const CellSet* targets = nullptr;
    const DistanceTable* distances = nullptr;  // To those targets.
    const PackingPlan* plan = nullptr;
    const Hotspots* hotspots = nullptr;
};

// Works out the features of a position, then those after each of its hundreds of journeys from
// the one box that differs.
class Appraiser {
public:
    Appraiser(const Maze& maze, Way way, const Heading& heading, Meter& meter);

    Features survey(const Situation& situation, const JourneyFinder& journeys);
    void lift(Cell box);
    Features after(const Journey& journey);

private:
    // A stage of the plan that lacks one box at most.
    struct NearStage {
        int steps;
        Cell gap;  // 0 if it lacks none.
    };

    void find_near_stages();
    void lift_from_plan(Cell box);
    int count_strays(int steps_done) const;
    int neighbours_of(Cell cell) const;
    void press_rivals(Cell box, int change);

    const Maze& maze_;
    Heading heading_;
    Meter& meter_;
    Assignment assignment_;
    std::vector<int> remoteness_;
    std::vector<int> pressure_;  // By cell: the boxes in conflict with it.
    CellSet boxes_;              // Without the lifted one.
    Cell lifted_ = 0;
    Features whole_{};
    Features rest_{};
    std::vector<NearStage> near_stages_;
    std::vector<NearStage> open_stages_;  // Those that the lifted box could complete.
    int steps_done_ = 0;                  // Without the lifted box.
    int deadline_ = 0;
};

}  // namespace sokoscope::solver
