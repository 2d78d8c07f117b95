#include "deadlock/freeze.h"

#include <algorithm>
#include <array>

namespace sokoscope {

FreezeRule::FreezeRule(const Board& board, const CellSet& dead_squares)
    : board_(board), dead_squares_(dead_squares), in_group_(board) {}

bool FreezeRule::catches(const CellSet& boxes, std::span<const Cell> suspects) {
    // Suppose that every box which is stuck now is stuck for ever.
    gather_stuck_boxes(boxes, suspects);

    // A box that is held only by a movable box is movable too. Remove such boxes from the group,
    // until those that are left hold each other.
    const auto let_go_if_movable = [&](Cell box) {
        if (!is_stuck(box, in_group_)) {
            in_group_.erase(box);
        }
        return !in_group_.contains(box);
    };
    while (std::erase_if(group_, let_go_if_movable) > 0) {
    }
    return std::ranges::any_of(group_, [&](Cell box) { return !board_.is_goal(box); });
}

bool FreezeRule::is_stuck(Cell box, const CellSet& obstacles) const {
    const auto is_shut = [&](Direction line) {
        const Cell one = board_.neighbour(box, line);
        const Cell other = board_.neighbour(box, opposite(line));
        return board_.is_wall(one) || board_.is_wall(other) || obstacles.contains(one) ||
               obstacles.contains(other) ||
               (dead_squares_.contains(one) && dead_squares_.contains(other));
    };
    return is_shut(Direction::left) && is_shut(Direction::up);
}

// Makes a group of the seeds that are stuck, and of all stuck boxes that are joined to them.
void FreezeRule::gather_stuck_boxes(const CellSet& boxes, std::span<const Cell> seeds) {
    group_.clear();
    in_group_.clear();
    const auto gather = [&](Cell cell) {
        if (boxes.contains(cell) && !in_group_.contains(cell) && is_stuck(cell, boxes)) {
            in_group_.insert(cell);
            group_.push_back(cell);
        }
    };
    std::ranges::for_each(seeds, gather);
    for (std::size_t next = 0; next < group_.size();) {
        const Cell box = group_[next++];
        for (const Direction side : all_directions) {
            gather(board_.neighbour(box, side));
        }
    }
}

Evidence FreezeRule::evidence() {
    // The evidence leaves out frozen boxes that are not joined to the one that is off its goal.
    const std::array off_goal{
        *std::ranges::find_if(group_, [&](Cell box) { return !board_.is_goal(box); })};
    const CellSet frozen = in_group_;
    gather_stuck_boxes(frozen, off_goal);

    Evidence evidence{Rule::freeze, group_, walls_beside(board_, group_), {}};
    bool has_dead_ends = false;
    for (const Cell box : group_) {
        for (const Direction side : all_directions) {
            const Cell to = board_.neighbour(box, side);
            const Cell from = board_.neighbour(box, opposite(side));
            if (board_.is_floor(to) && board_.is_floor(from) && !frozen.contains(to) &&
                !frozen.contains(from)) {
                evidence.cells.push_back(to);
                has_dead_ends = true;
            }
        }
    }
    std::ranges::sort(evidence.boxes);
    std::ranges::sort(evidence.cells);
    const std::string never =
        std::string("can never move again") + (has_dead_ends ? ", except onto a dead square" : "");
    evidence.sentence = group_.size() == 1
                            ? "This box " + never + ", and it is not on a goal."
                            : "These boxes " + never + ", and not all of them are on goals.";
    return evidence;
}

}  // namespace sokoscope
