#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "core/walk.h"

namespace sokoscope {

// What a leg is for. Only `fill_first` claims a need; the others tell what the plan does.
enum class Purpose : std::uint8_t {
    fill_first,  // With boxes on the goals that `cells` names, no push could fill this one.
    fill,        // The box stays on this goal.
    open_door,   // It lets the player into `cells`, from where the next push is made.
    make_way,    // Its square is needed for the next box, whose way is `cells`.
    park,        // It moves on later.
    lend_goal,   // It leaves a goal, to which it comes back later.
    discard,     // A spare box, which stays off the goals.
};

// One box of a plan, pushed to where it next rests.
struct Leg {
    std::size_t first_push = 0;  // How many pushes come before it.
    std::vector<Cell> way;       // From where the box stands to where it rests.
    Purpose purpose = Purpose::fill;
    std::vector<Cell> cells;

    std::size_t end_push() const { return first_push + way.size() - 1; }

    // What is left of the way after so many pushes of the whole plan.
    std::span<const Cell> way_after(std::size_t pushes) const {
        return std::span(way).subspan(pushes - first_push);
    }

    // The square that the idea is about: where the box rests, or the one that it must leave.
    Cell place() const;

    // The idea, which does not say which box: in a few words, and in a sentence.
    std::string title() const;
    std::string sentence() const;
};

// "row 3, column 5", counted from 1.
std::string place_name(const Board& board, Cell cell);

// The first legs of pushes from the level's start that win, or are the best try.
std::vector<Leg> legs_of(const Level& level, std::span<const Push> plan,
                         std::size_t most = std::numeric_limits<std::size_t>::max());

// The goals in the order in which the plan fills them for good, without those that it leaves be.
std::vector<Cell> goals_in_order(const Board& board, std::span<const Push> plan);

}  // namespace sokoscope
