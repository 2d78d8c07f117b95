#include "solver/prune/frozen.h"

namespace sokoscope::solver {

Situation frozen_part(const MoveGenerator& generator, Situation situation, Meter& meter) {
    const Maze& maze = generator.maze();
    while (true) {
        meter.charge(20 + 25 * maze.word_count());
        const Bitboard loose = generator.movable(situation);
        if (loose.empty()) {
            return situation;
        }
        situation.boxes = situation.boxes - loose;
        if (situation.boxes.empty()) {
            return {situation.boxes, maze.floor()};
        }
        maze.flood(situation.reach, maze.floor() - situation.boxes);
    }
}

std::vector<Cell> immovable_boxes(const Maze& maze, Meter& meter) {
    const Situation frozen =
        frozen_part(MoveGenerator(maze, SearchDirection::forward), maze.start(), meter);
    std::vector<Cell> boxes;
    for (const Cell box : frozen.boxes) {
        boxes.push_back(maze.level_cell(box));
    }
    return boxes;
}

FrozenWalls::FrozenWalls(const MoveGenerator& generator, Meter& meter)
    : generator_(generator),
      undoing_(generator.maze(), reverse(generator.direction())),
      meter_(meter),
      obstacles_(generator.maze()),
      known_(generator.maze(), StateTable::Holds::any_boxes, meter),
      live_(meter.memory(), generator.maze().word_count()),
      unfillable_(meter.memory(), generator.maze().word_count()) {}

bool FrozenWalls::strand(const Bitboard& frozen, const Bitboard& boxes) {
    const Maze& maze = generator_.maze();
    const auto [id, is_new] = known_.insert(frozen, 0);
    if (is_new) {
        obstacles_.place(frozen);
        const LoneBoxDistances distances(maze, obstacles_, generator_.direction(),
                                         generator_.targets() - frozen, meter_);
        live_.append((distances.live() | frozen).words());
        unfillable_.append(unfillable_targets(frozen).words());
    }
    return !boxes.within(Bitboard(live_.record(id))) ||
           (maze.is_balanced() && !Bitboard(unfillable_.record(id)).within(boxes));
}

// The last push that fills a set of targets can always be undone. Suppose that the set is full, and
// none of its boxes can be moved back. Then there was no last push: either the set is full already,
// or it never will be.
Bitboard FrozenWalls::unfillable_targets(const Bitboard& frozen) const {
    const Maze& maze = generator_.maze();
    for (Bitboard full = generator_.targets();;) {
        meter_.charge(20 + 15 * maze.word_count());
        const Bitboard undone = undoing_.movable({full, maze.floor() - full}) - frozen;
        if (undone.empty()) {
            return full;
        }
        full = full - undone;
    }
}

}  // namespace sokoscope::solver
