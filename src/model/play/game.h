#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/walk.h"

namespace sokoscope {

// A game as it is stored. Each restart begins an attempt. An attempt is LURD, with a space wherever
// undo stops, as in "r r ulD". One that had help begins with the mark.
struct GameHistory {
    static constexpr std::string_view help_mark = "?";

    std::vector<std::string> attempts{""};
    std::size_t attempt = 0;  // The place in the history: this attempt,
    std::size_t moves = 0;    // after this many moves.

    bool operator==(const GameHistory&) const = default;
};

// A level being played, with all that can be undone and redone. Restarts are steps of the same
// history, so undo leads back through them.
class Game {
public:
    explicit Game(Level level);

    // Keeps as much of each attempt as is legal.
    Game(Level level, const GameHistory& history);
    GameHistory history() const;

    const Level& level() const { return level_; }
    const Position& position() const { return position_; }
    Level rest_of_level() const { return level_.starting_at(position_); }
    std::size_t moves() const { return moves_; }
    const std::vector<Push>& pushes() const { return pushes_; }

    // The LURD of this attempt: all of it, and the part before the present position.
    std::string_view line() const { return attempts_[attempt_].lurd; }
    std::string_view played() const { return line().substr(0, moves_); }

    // A level that starts solved is won only after a push.
    bool is_won() const;

    // Whether this attempt had a hint, or moves that were not the player's.
    bool is_helped() const { return attempts_[attempt_].helped; }
    void mark_helped() { attempts_[attempt_].helped = true; }

    // Plays up to a blocked step or the win, as one step of undo. False if nothing moved.
    bool play(std::span<const Direction> route);

    // Makes the route what redo will play, a move at a time.
    void lay_ahead(std::span<const Direction> route);

    // Goes to the end of the route and forgets nothing: it is a new attempt after all the others,
    // unless one of them begins with it.
    void visit(std::span<const Direction> route, bool helped = true);

    bool can_undo() const { return moves_ > 0 || attempt_ > 0; }
    bool can_redo() const { return moves_ < line().size() || attempt_ + 1 < attempts_.size(); }
    void undo();
    void redo();
    // Begins an attempt that has had no help.
    bool can_restart() const { return moves_ > 0 || is_helped(); }
    void restart();

    // These two stay within the attempt. Pushes count from 1; the walk up to the push is kept.
    void seek(std::size_t moves);
    void go_back_before_push(std::size_t push);

private:
    struct Attempt {
        std::string lurd;
        std::vector<bool> undo_stops;  // By move: whether undo stops before it.
        bool helped = false;
    };

    bool step(Direction direction, bool undo_stop);
    void begin_attempt();
    void forget_future();
    void step_forward();
    void step_back();

    Level level_;
    std::vector<Attempt> attempts_{1};
    std::size_t attempt_ = 0;
    std::size_t moves_ = 0;
    Position position_;
    std::vector<Push> pushes_;
};

}  // namespace sokoscope
