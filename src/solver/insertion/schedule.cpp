#include "solver/insertion/schedule.h"

namespace sokoscope::solver {

Schedule::Schedule(const Maze& maze, Meter& meter)
    : maze_(&maze),
      meter_(&meter),
      goals_(maze.box_count()),
      first_position_(maze.no_cells()),
      vacant_goals_(maze.goals()),
      steps_(meter.memory()) {
    for (const Cell start : maze.start_boxes()) {
        absent_.push_back(box_count());
        starts_.push_back(start);
    }
}

void Schedule::eject(Box box) {
    if (has(box)) {
        meter_->charge(50 + steps_.size());
        first_position_.remove(starts_[box]);
        vacant_goals_.add(std::exchange(goals_[box], 0));
        absent_.push_back(box);
        std::erase_if(steps_, [&](const Step& step) { return step.box == box; });
    }
}

void Schedule::insert(Box box, std::span<const TimedPush> pushes, std::span<const Box> ejected) {
    std::pmr::vector<Step> merged(steps_.get_allocator());
    Cell goal = starts_[box];
    auto copied = steps_.begin();
    for (const auto& [time, push] : pushes) {
        const auto due = steps_.begin() + static_cast<std::ptrdiff_t>(time);
        merged.insert(merged.end(), std::exchange(copied, due), due);
        merged.push_back({push, box});
        goal = push.box - maze_->offset(push.side);
    }
    merged.insert(merged.end(), copied, steps_.end());
    steps_ = std::move(merged);

    for (const Box other : ejected) {
        eject(other);
    }
    if (const auto rival = std::ranges::find(goals_, goal); rival != goals_.end()) {
        eject(static_cast<Box>(rival - goals_.begin()));
    }
    std::erase(absent_, box);
    goals_[box] = goal;
    first_position_.add(starts_[box]);
    vacant_goals_.remove(goal);
    while (const std::optional<Box> failed = first_to_fail()) {
        eject(*failed);
    }
}

std::optional<Schedule::Box> Schedule::first_to_fail() const {
    Bitboard open = maze_->floor() - first_position_;
    Cell player = maze_->start_player();
    const auto can_walk_to = [&](Cell cell) {
        meter_->charge(work_to_visit(maze_->word_count()));
        return maze_->region_of(player, open).has(cell);
    };
    for (const auto& [push, box] : steps_) {
        const Cell behind = push.box + maze_->offset(push.side);
        const Cell ahead = push.box - maze_->offset(push.side);
        if (!open.has(ahead) || (behind != player && !can_walk_to(behind))) {
            return box;
        }
        open.move(ahead, push.box);
        player = push.box;
    }
    return std::nullopt;
}

}  // namespace sokoscope::solver
