#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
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

// The LURD of a route, in small letters.
std::string letters_of(std::span<const Direction> route);

// A level being played, with all that can be undone and redone. Restarts are steps of the same
// history, so undo leads back through them.
class Game {
public:
    // In a backward game, all that is said here about pushes is true of pulls. See core/backward.h.
    enum class Way : std::uint8_t { forward, backward };

    // It keeps as much of each attempt as is legal.
    explicit Game(Level level, const GameHistory& history = {}, Way way = Way::forward);
    GameHistory history() const;

    const Level& level() const { return level_; }
    bool is_backward() const { return way_ == Way::backward; }
    Position start() const;
    const Position& position() const { return position_; }
    Level rest_of_level() const { return level_.starting_at(position_); }
    std::size_t moves() const { return moves_; }
    const std::vector<Push>& pushes() const { return pushes_; }

    // The LURD of this attempt: all of it, and the part before the present position.
    std::string_view line() const { return attempts_[attempt_].lurd; }
    std::string_view played() const { return line().substr(0, moves_); }

    // These make or undo one legal step, by this game's rules, in any position.
    void make_step(Position& position, char letter) const;
    void unmake_step(Position& position, char letter) const;

    // A level that starts solved is won only after a push. A backward game is never won.
    bool is_won() const;

    // Whether this attempt had a hint, or moves that were not the player's.
    bool is_helped() const { return attempts_[attempt_].helped; }
    void mark_helped() { attempts_[attempt_].helped = true; }

    // The next three take a route or LURD. Only a backward game needs the capitals, because there
    // the player can choose whether to pull.

    // Plays up to a blocked step or the win, as one step of undo. Returns false if nothing moved.
    bool play(std::string_view lurd);
    bool play(std::span<const Direction> route) { return play(letters_of(route)); }

    // Stores the moves as the future of this attempt, so that redo plays them one at a time.
    void lay_ahead(std::string_view lurd);
    void lay_ahead(std::span<const Direction> route) { lay_ahead(letters_of(route)); }

    // Shows the position after these moves from the start, and forgets nothing. They become a new
    // attempt, unless some attempt already begins with them.
    void visit(std::string_view lurd, bool helped = true);
    void visit(std::span<const Direction> route, bool helped = true) {
        visit(letters_of(route), helped);
    }

    bool can_undo() const { return moves_ > 0 || attempt_ > 0; }
    bool can_redo() const { return moves_ < line().size() || attempt_ + 1 < attempts_.size(); }
    void undo();
    void redo();
    // Begins an attempt that has had no help.
    bool can_restart() const { return moves_ > 0 || is_helped(); }
    void restart();

    // These two stay within the attempt. Pushes are counted from 1. The walk that leads to the push
    // is not undone.
    void seek(std::size_t moves);
    void go_back_before_push(std::size_t push);

private:
    struct Attempt {
        std::string lurd;
        std::vector<bool> undo_stops;  // For each move, whether undo stops before it.
        bool helped = false;
    };

    std::optional<char> legal_letter(char wished);
    bool step(char wished, bool undo_stop);
    void begin_attempt();
    void forget_future();
    void step_forward();
    void step_back();

    Level level_;
    Way way_;
    std::vector<Attempt> attempts_{1};
    std::size_t attempt_ = 0;
    std::size_t moves_ = 0;
    Position position_;
    std::vector<Push> pushes_;
};

}  // namespace sokoscope
