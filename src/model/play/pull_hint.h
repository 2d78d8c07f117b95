#pragma once

#include <cstdint>
#include <vector>

#include "model/background_solver.h"
#include "model/play/examine.h"
#include "model/play/game.h"

namespace sokoscope {

// The hint of a backward game. Pulls lead to the start exactly if pushes lead from the start to
// here. So the solver gets a level whose goals are where the boxes stand now, and the last pushes
// of its solution, in reverse, are the next pulls.
class PullHint {
public:
    enum class State : std::uint8_t {
        hidden,
        thinking,
        shown,
        dead_end,    // It is proved that no pulls lead to the start.
        none_found,  // Time ran out, or the solver's way ends on another side of the boxes.
    };

    // Forgets all. If a win is given, the solver is not needed while the game keeps to it.
    void start(PushLine win);
    void ask(const Game& game);
    // Call it after every change to the game, and on every frame.
    void follow(const Game& game);
    void hide();

    State state() const { return state_; }
    // While it is shown: the way of one box, from where it stands, and its first pull.
    const std::vector<Cell>& way() const { return way_; }
    Push first_pull() const { return first_pull_; }

private:
    bool read_line(const Game& game);

    State state_ = State::hidden;
    PushLine line_;   // Pushes from the start.
    PushLine pulls_;  // Those of the game when the hint was given.
    std::vector<Cell> way_;
    Push first_pull_;
    SolverTeam job_;
};

}  // namespace sokoscope
