#pragma once

#include <optional>

#include "model/play/examine.h"
#include "model/play/game.h"
#include "model/play/shortening.h"

namespace sokoscope {

bool is_tail_of(const PushLine& tail, const PushLine& whole);

// Shortens the plan while the player thinks. Each plan gets a few seconds, once.
class Polisher {
public:
    // Forgets all, for another level.
    void reset();

    // On every frame. Returns a plan of fewer moves for the game as it stands, as soon as there is
    // one. While the plan must not change, `may` is false. Unless it must start `at_once`, it first
    // waits for the player to pause.
    std::optional<PushLine> update(const Game& game, const PushLine& plan, bool may,
                                   bool at_once = false);
    bool is_done_with(const PushLine& plan) const { return is_tail_of(plan, polished_); }

    // Whether it is at work, or waits for the player to pause.
    bool has_work() const { return has_work_; }

private:
    Shortening shortening_;
    std::optional<Level> from_;  // Where the work began,
    PushLine line_;              // after these pushes.
    PushLine polished_;          // The last plan that had all its time.
    Clock::time_point due_;
    bool has_work_ = false;
};

}  // namespace sokoscope
