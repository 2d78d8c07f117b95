#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "explain/legs.h"
#include "model/play/game.h"

namespace sokoscope {

// A run of equal moves: what a person keys into another game in one breath.
struct GroupedStep {
    char letter = 'u';           // LURD.
    std::size_t first_move = 0;  // How many moves come before it.
    std::size_t count = 0;

    std::size_t end_move() const { return first_move + count; }

    // "right 3", "push down 2".
    std::string words() const;
};

// No step spans the place after `break_at` moves, where the player starts to follow.
std::vector<GroupedStep> grouped_steps(std::string_view lurd, std::size_t break_at);

// The step that comes next after this many moves; steps.size() when all are done.
std::size_t step_after(const std::vector<GroupedStep>& steps, std::size_t moves);

// A leg of the plan with the walk that leads up to it.
struct FollowPart {
    Leg leg;
    std::size_t first_move = 0;
    std::size_t end_move = 0;
};

// For LURD that ends with a push. No grouped step lies in two parts.
std::vector<FollowPart> follow_parts_of(const Level& level, std::string_view lurd);

// As step_after().
std::size_t part_after(const std::vector<FollowPart>& parts, std::size_t moves);

// A copy of the player's game with a plan laid ahead of it, to step through.
struct FollowedPlan {
    FollowedPlan(Game planned, bool best_try);

    Game game;
    bool is_best_try;  // It does not win.
    std::vector<GroupedStep> steps;
    std::vector<FollowPart> parts;

    // How many moves lead to the next step or part (1), or to the one before (-1).
    std::optional<std::size_t> moves_at_step(int direction) const;
    std::optional<std::size_t> moves_at_part(int direction) const;
};

}  // namespace sokoscope
