#include "model/watch/playback.h"

#include <algorithm>
#include <cmath>

namespace sokoscope {

Playback::Playback(Level level, Replay solution)
    : level_(std::move(level)), solution_(std::move(solution)), position_(level_.start) {
    set_playing(true);
}

void Playback::update(double seconds) {
    pause_left_ -= seconds;
    if (playing_ && pause_left_ > 0) {
        return;
    }
    // Even a very long solution is over in two minutes.
    const double moves_a_second = playing_ ? std::max(6.0, solution_.moves / 120.0)
                                           : std::max(10.0, 10 * std::abs(target_ - place_));
    const double stride = moves_a_second * seconds;
    move_to(std::clamp<double>(target_, place_ - stride, place_ + stride));
    playing_ = playing_ && place_ != target_;
}

void Playback::set_playing(bool playing) {
    if (playing && made_ == solution_.moves) {
        seek(0);
    }
    target_ = playing ? solution_.moves : static_cast<int>(std::ceil(place_));
    playing_ = playing && solution_.moves > 0;
}

void Playback::step(int moves) {
    target_ = std::clamp((playing_ ? made_ : target_) + moves, 0, solution_.moves);
    playing_ = false;
}

void Playback::seek(int moves) {
    target_ = std::clamp(moves, 0, solution_.moves);
    playing_ = false;
    move_to(target_);
}

std::optional<Direction> Playback::next_move() const {
    return made_ < solution_.moves ? direction_of(solution_.lurd[made_]) : std::nullopt;
}

void Playback::move_to(double place) {
    place_ = place;
    const Board& board = level_.board;
    for (; made_ + 1 <= place; ++made_) {
        take_step(board, position_, *next_move());
    }
    while (made_ > place) {
        take_back(board, position_, solution_.lurd[--made_]);
    }
}

}  // namespace sokoscope
