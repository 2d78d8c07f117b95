#include "model/play/glide.h"

#include <algorithm>

namespace sokoscope {
namespace {

constexpr double glide_moves_a_second = 11;
constexpr double glide_hurry_a_move_behind = 5;

// If the picture is more moves behind than this, it jumps. The motion would be too fast to see.
constexpr std::size_t longest_glide = 150;

}  // namespace

void Glide::jump_to(const Game& game) {
    shown_ = game.played();
    position_ = game.position();
    is_of_backward_game_ = game.is_backward();
    stride_.reset();
}

void Glide::follow(const Game& game, double seconds) {
    const std::size_t behind = moves_behind(game.played());
    if (behind > longest_glide) {
        jump_to(game);
        return;
    }
    const auto waiting = static_cast<double>(std::max<std::size_t>(behind, 1) - 1);
    double distance = seconds * (glide_moves_a_second + glide_hurry_a_move_behind * waiting);
    while (!has_arrived(game)) {
        if (!stride_) {
            begin_stride(game);
        }
        const double rest = undoing_ ? progress_ : 1 - progress_;
        if (distance < rest) {
            progress_ += undoing_ ? -distance : distance;
            return;
        }
        distance -= rest;
        end_stride(game);
    }
}

std::optional<Direction> Glide::gaze() const {
    if (!stride_ && shown_.empty()) {
        return std::nullopt;
    }
    const char letter = stride_ ? *stride_ : shown_.back();
    // A player who pulls looks at the box.
    return is_of_backward_game_ && is_push_letter(letter) ? opposite(*direction_of(letter))
                                                          : direction_of(letter);
}

std::size_t Glide::moves_behind(std::string_view played) const {
    const std::size_t shared = std::ranges::mismatch(shown_, played).in1 - shown_.begin();
    return shown_.size() + played.size() - 2 * shared;
}

void Glide::begin_stride(const Game& game) {
    undoing_ = !game.played().starts_with(shown_);
    progress_ = undoing_ ? 1 : 0;
    if (undoing_) {
        stride_ = shown_.back();
        game.unmake_step(position_, shown_.back());
        shown_.pop_back();
    } else {
        stride_ = game.played()[shown_.size()];
    }
}

void Glide::end_stride(const Game& game) {
    if (!undoing_) {
        game.make_step(position_, *stride_);
        shown_ += *stride_;
    }
    stride_.reset();
}

}  // namespace sokoscope
