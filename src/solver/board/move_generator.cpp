#include "solver/board/move_generator.h"

namespace sokoscope::solver {

LoneBoxDistances::LoneBoxDistances(const Maze& maze, const Obstacles& obstacles,
                                   SearchDirection direction, const Bitboard& targets, Meter& meter)
    : distances_(maze.cell_count() * 4, unreachable), live_(targets) {
    std::vector<BoxMove> queue;
    queue.reserve(distances_.size());
    for (const Cell target : targets) {
        for (const Side side : all_sides) {
            distances_[target * 4 + side] = 0;
            queue.push_back({target, side});
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [cell, side] = queue[next];
        const Cell before = cell - maze.travel(direction, side);
        if (!obstacles.is_free(cell + maze.offset(side)) || !obstacles.is_free(before) ||
            from(before, side) != unreachable) {
            continue;
        }
        for (unsigned sides = obstacles.around(before).linked[side]; sides != 0;
             sides &= sides - 1) {
            const Side other = std::countr_zero(sides);
            distances_[before * 4 + other] = from(cell, side) + 1;
            queue.push_back({before, other});
            live_.add(before);
        }
    }
    meter.charge(200 + distances_.size() / 4 + 10 * queue.size());
}

MoveGenerator::MoveGenerator(const Maze& maze, SearchDirection direction)
    : maze_(maze), direction_(direction) {
    for (const Side side : all_sides) {
        landing_[side] = leaving_[side] = maze.no_cells();
        for (const Cell cell : maze.floor()) {
            if (maze.floor().has(cell + maze.offset(side))) {
                landing_[side].add(cell);
                leaving_[side].add(cell - travel(side));
            }
        }
    }
}

MoveGenerator::MoveGenerator(const Maze& maze, SearchDirection direction, Meter& meter)
    : MoveGenerator(maze, direction) {
    if (maze.spare_boxes() > 0) {
        return;
    }
    const LoneBoxDistances distances(maze, Obstacles(maze), direction, targets(), meter);
    for (const Side side : all_sides) {
        for (const Cell cell : maze.floor()) {
            if (distances.from(cell, side) == unreachable) {
                landing_[side].remove(cell);
                leaving_[side].remove(cell - travel(side));
            }
        }
    }
}

inline Word MoveGenerator::movable_word(const Situation& situation, Side side, int index) const {
    const int offset = maze_.offset(side);
    const Word touched = situation.boxes.word(index) & leaving_[side].word(index) &
                         situation.reach.word_beside(index, offset);
    if (direction_ == SearchDirection::forward) {
        return touched & ~situation.boxes.word_beside(index, -offset);
    }
    return touched & ~situation.boxes.word_beside(index, 2 * offset);
}

Bitboard MoveGenerator::movable(const Situation& situation, Side side) const {
    Bitboard boxes = maze_.no_cells();
    for (int index = 0; index < boxes.word_count(); ++index) {
        boxes.word(index) = movable_word(situation, side, index);
    }
    return boxes;
}

Bitboard MoveGenerator::movable(const Situation& situation) const {
    Bitboard boxes = maze_.no_cells();
    for (int index = 0; index < boxes.word_count(); ++index) {
        boxes.word(index) =
            movable_word(situation, top_side, index) | movable_word(situation, right_side, index) |
            movable_word(situation, bottom_side, index) | movable_word(situation, left_side, index);
    }
    return boxes;
}

}  // namespace sokoscope::solver
