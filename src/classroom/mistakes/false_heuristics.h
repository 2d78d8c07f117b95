#pragma once

#include <span>
#include <string_view>

#include "classroom/mistakes/program.h"

namespace sokoscope {

// A formula for h that students write, and that can overestimate.
struct FalseHeuristic {
    std::string_view name;  // Of its cause.
    int (*value)(const SearchNode&);
};

std::span<const FalseHeuristic> false_heuristics();

// A program that keeps its boxes in a hash set takes them in an order that we cannot know. This
// says whether h is the sum of the distances for some order, where each box takes the nearest goal
// that is left, or else any goal.
bool is_h_of_some_order(const Board& board, const Position& position, double h, bool takes_nearest);

}  // namespace sokoscope
