#pragma once

#include "core/replay.h"

namespace sokoscope {

// A solution as an animation that can be paused, stepped and scrubbed.
class Playback {
public:
    // Starts playing. The solution must be legal from the level's start.
    Playback(Level level, Replay solution);

    void update(double seconds);
    void set_playing(bool playing);  // If it is at the end, playing starts again.
    void step(int moves);
    void seek(int moves);

    bool playing() const { return playing_; }
    bool moving() const { return playing_ || place_ != target_; }
    const Replay& solution() const { return solution_; }

    // The position after moves_made(), and how far the next move has got, from 0 to 1.
    int moves_made() const { return made_; }
    const Position& position() const { return position_; }
    float progress() const { return static_cast<float>(place_ - made_); }
    std::optional<Direction> next_move() const;

private:
    void move_to(double place);

    Level level_;
    Replay solution_;
    Position position_;
    int made_ = 0;
    double place_ = 0;
    int target_ = 0;
    bool playing_ = false;
    double pause_left_ = 0.6;  // It waits this long, so that the start can be seen.
};

}  // namespace sokoscope
