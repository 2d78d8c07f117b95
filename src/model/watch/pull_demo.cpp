#include "model/watch/pull_demo.h"

#include <algorithm>
#include <iterator>

#include "core/words.h"
#include "deadlock/corners.h"

namespace sokoscope {

PullDemo::PullDemo(const Board& board)
    : has_spare_boxes_(board.has_spare_boxes()),
      pulls_(has_spare_boxes_ ? std::vector<Pull>{} : pulls_from_goals(board)),
      corners_(dead_corners(board)),
      squares_(dead_squares(board)) {
    std::ranges::set_difference(squares_, corners_, std::back_inserter(missed_by_corners_));
}

void PullDemo::update(double seconds) {
    if (!playing_) {
        return;
    }
    // The first pulls are slow enough to follow; after that, it speeds up as it goes.
    constexpr double first_pulls_a_second = 1.1;
    const double speed = std::max(first_pulls_a_second, progress_ / 6);
    progress_ = std::min(progress_ + seconds * speed, static_cast<double>(pulls_.size()));
    playing_ = !finished();
}

void PullDemo::set_playing(bool playing) {
    seek(playing && finished() ? 0 : pulls_made());
    playing_ = playing && !finished();
}

void PullDemo::seek(std::size_t pulls_made) {
    progress_ = static_cast<double>(std::min(pulls_made, pulls_.size()));
    playing_ = false;
}

std::string PullDemo::narration() const {
    if (has_spare_boxes_) {
        return "This level has more boxes than goals. A spare box may be left anywhere, so no cell "
               "is dead.";
    }
    if (!finished()) {
        return "Put a box on a goal and pull it: the player needs two free cells in line. Every "
               "cell that it reaches is live, and the number says how many pushes lead back.";
    }
    if (squares_.empty()) {
        return "The pulls reach every cell, so none is dead.";
    }
    const std::string dead = "The pulls leave out " + counted(squares_.size(), "cell", "cells") +
                             ", so no push can take a box from there to a goal. ";
    return dead +
           (missed_by_corners_.empty()
                ? "On this board the corner rule finds as many."
                : "The corner rule misses " + with_commas(missed_by_corners_.size()) +
                      " of them, outlined: a box there can still move, but never to a goal.");
}

}  // namespace sokoscope
