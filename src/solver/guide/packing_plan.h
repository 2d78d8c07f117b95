#pragma once

#include "solver/board/move_generator.h"
#include "solver/store/records.h"

namespace sokoscope::solver {

// One step of a plan: a box arrives on a cell. It may be any box, or one that was parked earlier.
struct Placement {
    Cell to = 0;
    Cell from = 0;  // Where the box was parked, or 0 if any box will do.
};

// An order in which to fill the targets, parking included. It is advice and proves nothing.
class PackingPlan {
public:
    PackingPlan(const Maze& maze, SearchDirection direction, std::vector<Placement> steps,
                Meter& meter);

    int length() const { return static_cast<int>(steps_.size()); }
    const Placement& step(int index) const { return steps_[index]; }

    // The cells that hold a box once that many steps are done.
    std::span<const Word> stage(int steps_done) const { return stages_.record(steps_done); }

    // How many steps can be done while a box stays on this cell. The step after them cuts it off.
    int deadline(Cell cell) const { return deadline_[cell]; }
    // Finds the next step that cuts off any cell, and says whether this cell is among them.
    bool is_out_of_plan(Cell cell, int steps_done) const {
        return deadline_[cell] <= next_deadline_[steps_done];
    }

private:
    void find_deadlines(const Maze& maze, SearchDirection direction, Meter& meter);

    std::vector<Placement> steps_;
    Records<Word> stages_;
    std::vector<int> deadline_;
    std::vector<int> next_deadline_;
};

}  // namespace sokoscope::solver
