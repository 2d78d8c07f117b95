#include "solver/board/move_generator.h"

namespace sokoscope::solver {

LoneBoxDistances::LoneBoxDistances(const Maze& maze, const Obstacles& obstacles, Way way,
                                   const Bitboard& targets, Meter& meter)
    : shoves_(maze.cell_count() * 4, unreachable), live_(targets) {
    std::vector<Shove> queue;
    queue.reserve(shoves_.size());
    for (const Cell target : targets) {
        for (const Side side : all_sides) {
            shoves_[target * 4 + side] = 0;
            queue.push_back({target, side});
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [cell, side] = queue[next];
        const Cell before = cell - maze.travel(way, side);
        if (!obstacles.is_free(cell + maze.offset(side)) || !obstacles.is_free(before) ||
            from(before, side) != unreachable) {
            continue;
        }
        for (unsigned sides = obstacles.around(before).linked[side]; sides != 0;
             sides &= sides - 1) {
            const Side other = std::countr_zero(sides);
            shoves_[before * 4 + other] = from(cell, side) + 1;
            queue.push_back({before, other});
            live_.add(before);
        }
    }
    meter.charge(200 + shoves_.size() / 4 + 10 * queue.size());
}

MoveGenerator::MoveGenerator(const Maze& maze, Way way) : maze_(maze), way_(way) {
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

MoveGenerator::MoveGenerator(const Maze& maze, Way way, Meter& meter) : MoveGenerator(maze, way) {
    if (maze.spare_boxes() > 0) {
        return;
    }
    const LoneBoxDistances distances(maze, Obstacles(maze), way, targets(), meter);
    for (const Side side : all_sides) {
        for (const Cell cell : maze.floor()) {
            if (distances.from(cell, side) == unreachable) {
                landing_[side].remove(cell);
                leaving_[side].remove(cell - travel(side));
            }
        }
    }
}

inline Word MoveGenerator::shovable_word(const Situation& situation, Side side, int index) const {
    const int offset = maze_.offset(side);
    const Word touched = situation.boxes.word(index) & leaving_[side].word(index) &
                         situation.reach.word_beside(index, offset);
    if (way_ == Way::push) {
        return touched & ~situation.boxes.word_beside(index, -offset);
    }
    return touched & ~situation.boxes.word_beside(index, 2 * offset);
}

Bitboard MoveGenerator::shovable(const Situation& situation, Side side) const {
    Bitboard boxes = maze_.no_cells();
    for (int index = 0; index < boxes.word_count(); ++index) {
        boxes.word(index) = shovable_word(situation, side, index);
    }
    return boxes;
}

Bitboard MoveGenerator::shovable(const Situation& situation) const {
    Bitboard boxes = maze_.no_cells();
    for (int index = 0; index < boxes.word_count(); ++index) {
        boxes.word(index) = shovable_word(situation, 0, index) |
                            shovable_word(situation, 1, index) |
                            shovable_word(situation, 2, index) | shovable_word(situation, 3, index);
    }
    return boxes;
}

}  // namespace sokoscope::solver
