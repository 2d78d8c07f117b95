#pragma once

#include <optional>
#include <span>

#include "solver/board/move_generator.h"

namespace sokoscope::solver {

// A solution of the level with only some of its boxes. The others are absent: they are not on the
// board at all. Taking a box off never blocks a push, so any box can be ejected from a schedule,
// and what is left is still a schedule.
class Schedule {
public:
    // The boxes are numbered in the order of their starting cells.
    using Box = int;
    struct Step {
        BoxMove push;
        Box box = 0;
    };
    // A push to add before the step with that index.
    struct TimedPush {
        std::size_t time = 0;
        BoxMove push;
    };

    // At first every box is absent.
    Schedule(const Maze& maze, Meter& meter);

    int box_count() const { return static_cast<int>(starts_.size()); }
    std::span<const Step> steps() const { return steps_; }
    std::span<const Box> absent() const { return absent_; }
    bool has(Box box) const { return goals_[box] != 0; }
    Cell start_of(Box box) const { return starts_[box]; }
    Cell goal_of(Box box) const { return goals_[box]; }
    // The starting cells of the boxes that are present.
    const Bitboard& first_position() const { return first_position_; }
    const Bitboard& vacant_goals() const { return vacant_goals_; }

    void eject(Box box);
    // Adds an absent box with these pushes, and ejects every box whose pushes then fail. If one of
    // the new pushes fails, that is the new box itself.
    void insert(Box box, std::span<const TimedPush> pushes, std::span<const Box> ejected);

private:
    std::optional<Box> first_to_fail() const;

    const Maze* maze_;
    Meter* meter_;
    std::vector<Cell> starts_;
    std::vector<Cell> goals_;  // Zero for an absent box.
    std::vector<Box> absent_;
    Bitboard first_position_;
    Bitboard vacant_goals_;
    std::pmr::vector<Step> steps_;
};

}  // namespace sokoscope::solver
