#include "solver/guide/packing_plan.h"

namespace sokoscope::solver {

PackingPlan::PackingPlan(const Maze& maze, SearchDirection direction, std::vector<Placement> steps,
                         Meter& meter)
    : steps_(std::move(steps)),
      stages_(meter.memory(), maze.word_count()),
      deadline_(maze.cell_count(), length()),
      next_deadline_(length() + 1, -1) {
    Bitboard boxes = maze.no_cells();
    stages_.append(boxes.words());
    for (const Placement& placement : steps_) {
        boxes.move(placement.from, placement.to);
        stages_.append(boxes.words());
    }
    find_deadlines(maze, direction, meter);
}

void PackingPlan::find_deadlines(const Maze& maze, SearchDirection direction, Meter& meter) {
    Obstacles obstacles(maze);
    Bitboard settled(stage(length()));  // The boxes that the plan does not move again.
    Bitboard wanted = maze.no_cells();
    Bitboard live_later = maze.no_cells();
    for (int done = length() - 1; done >= 0; --done) {
        settled = settled & Bitboard(stage(done));
        wanted.add(steps_[done].to);
        obstacles.place(settled);
        const Bitboard usable = LoneBoxDistances(maze, obstacles, direction, wanted, meter).live() |
                                Bitboard(stage(done));
        if (done < length() - 1) {
            for (const Cell cell : usable - live_later) {
                deadline_[cell] = done;
                next_deadline_[done] = done;
            }
        }
        if (next_deadline_[done] < 0) {
            next_deadline_[done] = next_deadline_[done + 1];
        }
        live_later = live_later | usable;
    }
}

}  // namespace sokoscope::solver
