#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "explain/diagnosis.h"
#include "model/play/game.h"

namespace sokoscope {

// A game with only the culprits of a loss on the board. It says what is wrong there, and can play
// the ways out.
class Trial {
public:
    Trial(const Level& lost, Diagnosis diagnosis)
        : game(with_only(lost, diagnosis.culprits.boxes)), diagnosis_(std::move(diagnosis)) {}

    Game game;

    // Plays that way out from the start, and then, if `and_the_rest`, those after it.
    void show(std::size_t way, bool and_the_rest);
    void stop() { playing_.reset(); }
    bool is_playing() const { return playing_.has_value(); }

    // Call it on every frame, and after every change to the game.
    void update(double seconds);

    const Diagnosis& diagnosis() const { return diagnosis_; }
    // The way out that is being played, or that the game has followed so far.
    std::optional<std::size_t> way() const;
    // The deadlock in the game's position, if one is known.
    const std::optional<Deadlock>& deadlock() const { return deadlock_; }

private:
    std::optional<Deadlock> present_deadlock() const;

    Diagnosis diagnosis_;
    std::optional<std::size_t> playing_;
    bool goes_on_ = false;
    double wait_ = 0;  // Seconds until the next move or way.
    std::optional<std::vector<Push>> judged_;
    std::optional<Deadlock> deadlock_;
};

}  // namespace sokoscope
