#pragma once

#include "solver/board/macro_moves.h"
#include "solver/guide/assignment.h"
#include "solver/guide/features.h"
#include "solver/guide/hotspots.h"
#include "solver/guide/packing_plan.h"

namespace sokoscope::solver {

// Where a feature-space search is heading, and how it judges positions. The tables must outlive the
// search.
struct Heuristic {
    Evaluation evaluation;
    const Bitboard* targets = nullptr;
    const DistanceTable* distances = nullptr;  // To those targets.
    const PackingPlan* plan = nullptr;
    const Hotspots* hotspots = nullptr;
};

// Works out the features of a position. Then it works them out for each of the hundreds of
// successors, which is quick because only one box differs.
class Appraiser {
public:
    Appraiser(const Maze& maze, SearchDirection direction, const Heuristic& heuristic,
              Meter& meter);

    Features survey(const Situation& situation, const MacroMoveFinder& macro_moves);
    void lift(Cell box);
    Features after(const MacroMove& macro_move);

private:
    // A stage of the plan that is complete, or lacks just one box.
    struct NearStage {
        int steps;
        Cell lacking;  // The cell that lacks a box, or 0.
    };

    void find_near_stages();
    void lift_from_plan(Cell box);
    int count_out_of_plan(int steps_done) const;
    int neighbours_of(Cell cell) const;
    void press_rivals(Cell box, int change);

    const Maze& maze_;
    Heuristic heuristic_;
    Meter& meter_;
    Assignment assignment_;
    std::vector<int> remoteness_;
    std::vector<int> pressure_;  // For each cell, how many boxes are in conflict with it.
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
