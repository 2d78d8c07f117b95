#pragma once

#include "solver/board/move_generator.h"
#include "solver/store/records.h"

namespace sokoscope::solver {

// One step of a plan: a box arrives on a cell, from anywhere or from where it was parked.
struct Placement {
    Cell to = 0;
    Cell from = 0;  // 0 for anywhere.
};

// Only the steps that put a box where it stays.
std::vector<Placement> without_parking(std::span<const Placement> steps);

// An order in which to fill the targets, parking included. It is advice and proves nothing.
class PackingPlan {
public:
    PackingPlan(const Maze& maze, Way way, std::vector<Placement> steps, Meter& meter);

    int length() const { return static_cast<int>(steps_.size()); }
    const Placement& step(int index) const { return steps_[index]; }

    // The cells that hold a box once that many steps are done.
    std::span<const Word> stage(int steps_done) const { return stages_.record(steps_done); }

    // The most steps that can be done with a box left on the cell: the next would cut it off.
    int deadline(Cell cell) const { return deadline_[cell]; }
    // Whether a box on the cell must make way for the next step that cuts anything off.
    bool is_stray(Cell cell, int steps_done) const {
        return deadline_[cell] <= next_deadline_[steps_done];
    }

private:
    void find_deadlines(const Maze& maze, Way way, Meter& meter);

    std::vector<Placement> steps_;
    Records<Word> stages_;
    std::vector<int> deadline_;
    std::vector<int> next_deadline_;
};

}  // namespace sokoscope::solver
