#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "core/walk.h"

namespace sokoscope {

// What a leg is for. Only `fill_first` claims that something is necessary. The others just describe
// the plan.
enum class Purpose : std::uint8_t {
    fill_first,  // With boxes on the goals that `cells` names, no push could fill this one.
    fill,        // The box stays on this goal.
    open_door,   // It lets the player into `cells`, from where the next push is made.
    make_way,    // Its square is needed for the next box, whose way is `cells`.
    park,        // It moves on later.
    lend_goal,   // It leaves a goal, to which it comes back later.
    discard,     // A spare box, which stays off the goals.
};

// A leg is one part of a plan: one box is pushed to the place where it next rests.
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

    // The idea of the leg, as a title and as a sentence. Neither says which box to push.
    std::string title() const;
    std::string sentence() const;
};

// "row 3, column 5", counted from 1.
std::string place_name(const Board& board, Cell cell);

// Cuts a plan into legs. The plan begins at the level's start, and is a solution or a best try.
std::vector<Leg> legs_of(const Level& level, std::span<const Push> plan,
                         std::size_t most = std::numeric_limits<std::size_t>::max());

// The goals in the order in which the plan finally fills them. Goals that it never touches are left
// out.
std::vector<Cell> goals_in_order(const Board& board, std::span<const Push> plan);

}  // namespace sokoscope
