#pragma once

#include <cstddef>
#include <vector>

#include "explain/stages.h"
#include "model/play/examine.h"
#include "model/play/game.h"

namespace sokoscope {

// The stages that a player has been given. They stay the same while the player looks for a way from
// each ghost position to the next, by any pushes at all.
class Course {
public:
    // Keeps the stages if the plan leads through those that are left. Otherwise cuts the plan anew.
    void lay(const Game& game, const PushLine& plan);

    // After every push or undo. Returns true if the game has just reached a ghost position.
    bool follow(const Game& game);

    // The stages that are left, as parts of this plan. Nothing if it misses one of them.
    std::vector<Stage> along(const Game& game, const PushLine& plan) const;

    bool is_laid() const { return !passed_.empty(); }
    std::size_t size() const { return stages_.size(); }
    std::size_t stages_done() const { return passed_.size() - 1; }
    const Stage& next_stage() const { return stages_[stages_done()]; }
    // From the level's start, through all the stages. Empty if no course is laid.
    const PushLine& win() const { return win_; }

private:
    std::vector<Stage> stages_;
    PushLine win_;
    std::vector<PushLine> passed_;  // The game as the course began, and at the end of each stage.
};

}  // namespace sokoscope
