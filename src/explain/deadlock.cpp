#include "explain/deadlock.h"

#include <algorithm>
#include <utility>

#include "deadlock/detector.h"
#include "solver/prune/frozen.h"

namespace sokoscope {
namespace {

Level with_walls_for(const Level& level, const std::vector<Cell>& boxes) {
    Grid grid = to_grid(level.board, level.start);
    for (const Cell box : boxes) {
        grid.at(level.board.x_of(box), level.board.y_of(box)) = {.wall = true};
    }
    return Level(grid);
}

// Finds a box outside the floor that is not on a goal, or a lack of goals on the floor.
std::optional<Deadlock> walled_off(const Level& level) {
    const Board& board = level.board;
    std::vector<Cell> boxes = board.outside_boxes();
    std::erase_if(boxes, [&](Cell box) { return board.is_goal(box); });
    if (!boxes.empty()) {
        return Deadlock{"Walled off",
                        "You cannot reach a box that is not on a goal: walls are in the way.",
                        std::move(boxes)};
    }
    if (level.start.boxes.size() <= board.floor_goals().size()) {
        return std::nullopt;
    }
    std::vector<Cell> goals;
    for (Cell cell = 0; cell < static_cast<Cell>(board.cell_count()); ++cell) {
        if (board.is_goal(cell) && !board.is_floor(cell)) {
            goals.push_back(cell);
        }
    }
    return Deadlock{"Walled off",
                    "No box can reach a goal that must be filled: walls are in the way.",
                    {},
                    std::move(goals)};
}

// The fixed boxes stand on goals and can never move, so they act as walls.
std::optional<Deadlock> deadlock_behind(const Level& level, std::vector<Cell> fixed) {
    const Level walled = with_walls_for(level, fixed);
    std::optional<Evidence> evidence = find_deadlock(walled.board, walled.start, plain_rules);
    if (!evidence) {
        return std::nullopt;
    }
    const bool one = fixed.size() == 1;
    if (evidence->rule == Rule::matching && evidence->boxes.size() > 1 &&
        evidence->boxes == walled.start.boxes) {
        std::vector<Cell> cut_off = level.board.floor_goals();
        std::erase_if(cut_off, [&](Cell goal) {
            return walled.board.is_wall(goal) || std::ranges::count(evidence->cells, goal) > 0;
        });
        return Deadlock{"Goal cut off",
                        std::string(one ? "This box" : "These boxes") +
                            " can never move again, and no other can get past to a goal that is "
                            "needed.",
                        std::move(fixed), std::move(cut_off)};
    }
    return Deadlock{"Way blocked",
                    std::string(one ? "A box on a goal" : "Some boxes on goals") +
                        " can never move again. " + evidence->sentence,
                    std::move(evidence->boxes), std::move(fixed)};
}

}  // namespace

Deadlock deadlock_of(Evidence evidence) {
    return {std::string(title_of(evidence.rule)), std::move(evidence.sentence),
            std::move(evidence.boxes), std::move(evidence.cells)};
}

std::optional<Deadlock> plain_deadlock(const Level& level) {
    const Board& board = level.board;
    if (auto deadlock = walled_off(level)) {
        return deadlock;
    }
    if (auto evidence = find_deadlock(board, level.start, plain_rules)) {
        return deadlock_of(std::move(*evidence));
    }
    solver::Supervisor unlimited({}, level.start);
    solver::Meter meter(unlimited, false);
    std::vector<Cell> fixed = solver::immovable_boxes(solver::Maze(level), meter);
    if (fixed.empty() || is_solved(board, level.start)) {
        return std::nullopt;
    }
    if (std::ranges::all_of(fixed, [&](Cell box) { return board.is_goal(box); })) {
        return deadlock_behind(level, std::move(fixed));
    }
    return Deadlock{"Out of reach",
                    fixed.size() == 1
                        ? "This box is not on a goal, and you can never get behind it to push it."
                        : "You can never get behind these boxes to push one, and not all of them "
                          "are on goals.",
                    std::move(fixed)};
}

}  // namespace sokoscope
