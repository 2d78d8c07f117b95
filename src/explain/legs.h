#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/region.h"
#include "core/walk.h"

namespace sokoscope {

// A leg is one part of a plan: one box is pushed until it rests, or until it turns back.
struct Leg {
    std::size_t first_push = 0;  // How many pushes come before it.
    std::vector<Cell> way;       // From where the box stands to where the leg ends.
    bool is_last = true;         // The plan does not move this box again.

    std::size_t end_push() const { return first_push + way.size() - 1; }

    // What is left of the way after so many pushes of the whole plan.
    std::span<const Cell> way_after(std::size_t pushes) const {
        return std::span(way).subspan(pushes - first_push);
    }
};

std::vector<Leg> legs_of(const Board& board, std::span<const Push> plan);

// Every legal push, for a region that has been filled from the player's square.
std::vector<Push> pushes_within(const Region& region, const Board& board,
                                std::span<const Cell> boxes);

// The pushes must be legal.
void make_pushes(const Board& board, Position& position, std::span<const Push> pushes);
Level after_pushes(const Level& level, std::span<const Push> pushes);

// Whether the boxes are the same, and the player can walk from one position to the other.
bool differ_only_by_walking(const Board& board, const Position& one, const Position& other);

// The goals in the order in which the plan finally fills them. Goals that it never touches are left
// out.
std::vector<Cell> goals_in_order(const Board& board, std::span<const Push> plan);

// "row 3, column 5", counted from 1.
std::string place_name(const Board& board, Cell cell);

// "three", or figures above ten.
std::string spelled_out(std::size_t number);

}  // namespace sokoscope
