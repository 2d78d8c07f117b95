#pragma once

#include <optional>
#include <string>

#include "model/play/game.h"

namespace sokoscope {

// The pieces as they are drawn. The game obeys every command at once, and this picture follows it.
// The further behind it is, the faster it moves. So motion is smooth, and no key has to wait.
class Glide {
public:
    explicit Glide(const Game& game) { jump_to(game); }

    void jump_to(const Game& game);
    void follow(const Game& game, double seconds);
    bool has_arrived(const Game& game) const { return !stride_ && shown_ == game.played(); }

    // The pieces are `progress()` of the way through `stride()` from `position()`.
    const Position& position() const { return position_; }
    std::optional<char> stride() const { return stride_; }  // A LURD letter.
    double progress() const { return progress_; }

    bool is_of_backward_game() const { return is_of_backward_game_; }

    // The LURD that leads to position().
    const std::string& shown() const { return shown_; }

    // The direction in which the player's eyes look.
    std::optional<Direction> gaze() const;

private:
    std::size_t moves_behind(std::string_view played) const;
    void begin_stride(const Game& game);
    void end_stride(const Game& game);

    std::string shown_;
    Position position_;
    std::optional<char> stride_;
    bool is_of_backward_game_ = false;
    bool undoing_ = false;
    double progress_ = 0;
};

}  // namespace sokoscope
