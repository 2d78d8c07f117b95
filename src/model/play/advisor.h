#pragma once

#include <optional>

#include "host/team.h"
#include "model/play/game.h"
#include "model/play/inquiry.h"

namespace sokoscope {

// Runs the inquiry into a game on a worker, one question at a time.
class Advisor {
public:
    // Forgets all, for another level.
    void reset();

    // Call it after every change to the game, and on every frame. A push or an undo cancels stale
    // work; walking does not, since it changes no verdict. New work starts only if `wanted`.
    void follow(const Game& game, bool wanted);

    void know_win(PushLine win) { inquiry_.know_win(std::move(win)); }
    void promise(PushLine win) { inquiry_.promise(std::move(win)); }
    void improve_plan(const PushLine& plan) { inquiry_.improve_plan(plan); }

    // Starts again on the present line, with much more time.
    void try_harder();
    // Help was asked for and there is none yet. On this level, it now thinks for minutes.
    void keep_thinking() { is_stuck_ = true; }

    const Advice& advice() const { return inquiry_.advice(); }
    bool thinking() const { return job_.pending(); }

private:
    struct Examine;

    void begin(PushLine line, double seconds);

    Inquiry inquiry_;
    bool is_stuck_ = false;
    std::optional<double> seconds_;  // Allowed for the present line; nothing before the first.
    Team<Examine, Finding> job_;
};

}  // namespace sokoscope
