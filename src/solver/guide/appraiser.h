#pragma once

#include "solver/board/macro_moves.h"
#include "solver/guide/assignment.h"
#include "solver/guide/features.h"
#include "solver/guide/hotspots.h"
#include "solver/guide/packing_plan.h"

namespace sokoscope::solver {

// Where a feature-space search is going, and how it judges its way. All of it must outlive the
// search.
struct Heuristic {
    Style style;
    const Bitboard* targets = nullptr;
    const DistanceTable* distances = nullptr;  // To those targets.
    const PackingPlan* plan = nullptr;
    const Hotspots* hotspots = nullptr;
};

// Works out the features of a position, then those after each of its hundreds of macro moves from
// the one box that differs.
class Appraiser {
public:
    Appraiser(const Maze& maze, Way way, const Heuristic& heuristic, Meter& meter);

    Features survey(const Situation& situation, const MacroMoveFinder& macro_moves);
    void lift(Cell box);
    Features after(const MacroMove& macro_move);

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
    Heuristic heuristic_;
    Meter& meter_;
    Assignment assignment_;
    std::vector<int> remoteness_;
    std::vector<int> pressure_;  // By cell: the boxes in conflict with it.
    Bitboard boxes_;             // Without the lifted one.
    Cell lifted_ = 0;
    Features whole_{};
    Features rest_{};
    std::vector<NearStage> near_stages_;
    std::vector<NearStage> open_stages_;  // Those that the lifted box could complete.
    int steps_done_ = 0;                  // Without the lifted box.
    int deadline_ = 0;
};

}  // namespace sokoscope::solver
