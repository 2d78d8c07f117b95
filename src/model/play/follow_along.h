#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "explain/legs.h"
#include "explain/stages.h"
#include "model/play/game.h"

namespace sokoscope {

// A run of equal moves: what a person keys into another game in one breath.
struct GroupedStep {
    char letter = 'u';           // LURD.
    std::size_t first_move = 0;  // How many moves come before it.
    std::size_t end_move = 0;
    std::size_t first_push = 0;

    std::size_t count() const { return end_move - first_move; }

    // "right 3", "push down 2".
    std::string words() const;
};

// No step spans the place after one of the `breaks`, which are numbers of moves in rising order.
std::vector<GroupedStep> grouped_steps(std::string_view lurd, std::span<const std::size_t> breaks);

// A leg of the plan with the walk that leads up to it.
struct FollowPart {
    Leg leg;
    std::size_t first_move = 0;
    std::size_t end_move = 0;
};

// The same for a stage. The moves that the player made before the plan count as one too.
struct FollowStage {
    Stage stage;
    std::size_t first_move = 0;
    std::size_t end_move = 0;
};

// The step, part or stage that comes next after this many moves; the size when all are done.
template <typename Piece>
std::size_t piece_after(const std::vector<Piece>& pieces, std::size_t moves) {
    return std::ranges::upper_bound(pieces, moves, {}, &Piece::end_move) - pieces.begin();
}

// A copy of the player's game with a plan laid ahead of it, to step through.
struct FollowedPlan {
    // The plan begins after `own_pushes`, and its stages count their pushes from there.
    FollowedPlan(Game planned, std::size_t own_pushes, std::vector<Stage> plan_stages,
                 bool best_try);

    Game game;
    bool is_best_try;    // It does not win.
    bool has_own_stage;  // The first stage is the player's own moves.
    std::vector<GroupedStep> steps;
    std::vector<FollowPart> parts;  // No step lies in two parts, and no part in two stages.
    std::vector<FollowStage> stages;

    // How many moves lead to the next step, part or stage (1), or to the one before (-1).
    std::optional<std::size_t> moves_at_step(int direction) const;
    std::optional<std::size_t> moves_at_part(int direction) const;
    std::optional<std::size_t> moves_at_stage(int direction) const;
};

}  // namespace sokoscope
