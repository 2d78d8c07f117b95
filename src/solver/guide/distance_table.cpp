#include "solver/guide/distance_table.h"

namespace sokoscope::solver {

namespace {

// Beyond these sizes, the table holds only the distance to the nearest target.
constexpr int most_columns = 600;
constexpr int most_distances = 2'000'000;

}  // namespace

DistanceTable::DistanceTable(const Maze& maze, SearchDirection direction, const Bitboard& targets,
                             Meter& meter)
    : maze_(maze),
      columns_(std::max(maze.box_count(), targets.count())),
      has_every_target_(columns_ <= most_columns &&
                        columns_ * maze.floor().count() <= most_distances),
      tree_(maze.cell_count()),
      row_start_(maze.cell_count() * 4),
      distances_(meter.memory()) {
    columns_ = has_every_target_ ? columns_ : 1;
    span_floor();
    const Obstacles walls(maze);
    const std::vector<BoxMove> rows = lay_out_rows(walls);
    distances_.resize((rows.size() + 1) * columns_);
    meter.charge(40 * maze.cell_count());

    const auto fill_column = [&](int column, const Bitboard& ends) {
        const LoneBoxDistances distances(maze, walls, direction, ends, meter);
        for (const auto [box, side] : rows) {
            distances_[row_start_[box * 4 + side] + column] = distances.from(box, side);
        }
    };
    if (has_every_target_) {
        int column = 0;
        for (const Cell target : targets) {
            const Bitboard end = maze.just(target);
            fill_column(column++, end);
        }
    } else if (maze.spare_boxes() == 0) {
        fill_column(0, targets);
    }
}

std::vector<BoxMove> DistanceTable::lay_out_rows(const Obstacles& walls) {
    std::vector<BoxMove> rows;
    for (const Cell cell : maze_.floor()) {
        const Surroundings around = walls.around(cell);
        for (const Side side : all_sides) {
            const Side lowest = std::countr_zero(around.linked[side]);
            if (lowest == side) {
                rows.push_back({cell, side});
                row_start_[cell * 4 + side] = static_cast<int>(rows.size()) * columns_;
            } else if (lowest < side) {
                row_start_[cell * 4 + side] = row_start_[cell * 4 + lowest];
            }
        }
    }
    return rows;
}

void DistanceTable::span_floor() {
    int number = 0;
    std::vector<Cell> branch{maze_.start_player()};
    tree_[branch.back()].first = number;
    while (!branch.empty()) {
        const Cell cell = branch.back();
        const auto side = std::ranges::find_if(all_sides, [&](Side towards) {
            const Cell next = cell + maze_.offset(towards);
            return maze_.floor().has(next) && tree_[next].first < 0;
        });
        if (side == all_sides.end()) {
            tree_[cell].last = number;
            branch.pop_back();
        } else {
            branch.push_back(cell + maze_.offset(*side));
            tree_[branch.back()] = {.first = ++number, .parent = opposite_side(*side)};
        }
    }
}

// Finds the player's side of the box without a flood fill. The spanning tree has one path from the
// box to the player, and the player can walk along it to the side where it begins.
const int* DistanceTable::row_for_player(Cell box, Cell player) const {
    if (tree_[box].has(tree_[player])) {
        for (const Side side : all_sides) {
            const Subtree& child = tree_[box + maze_.offset(side)];
            if (child.parent == opposite_side(side) && child.first > tree_[box].first &&
                child.has(tree_[player])) {
                return row(box, side);
            }
        }
    }
    return row(box, tree_[box].parent);
}

}  // namespace sokoscope::solver
