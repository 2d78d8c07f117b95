#pragma once

#include <string>
#include <vector>

#include "deadlock/squares.h"

namespace sokoscope {

// Shows how the dead squares of a board are found. It can be played, paused and stepped through.
class PullDemo {
public:
    explicit PullDemo(const Board& board);

    void update(double seconds);
    void set_playing(bool playing);  // If it had finished, playing starts again.
    void seek(std::size_t pulls_made);

    bool playing() const { return playing_; }
    bool finished() const { return pulls_made() == pulls_.size(); }
    const std::vector<Pull>& pulls() const { return pulls_; }
    std::size_t pulls_made() const { return static_cast<std::size_t>(progress_); }
    // How far the next pull has come, from 0 to 1.
    double phase() const { return progress_ - static_cast<double>(pulls_made()); }

    const std::vector<Cell>& corners() const { return corners_; }
    const std::vector<Cell>& squares() const { return squares_; }
    const std::vector<Cell>& missed_by_corners() const { return missed_by_corners_; }

    // What is being shown, in a sentence or two.
    std::string narration() const;

private:
    bool has_spare_boxes_;
    std::vector<Pull> pulls_;
    std::vector<Cell> corners_;
    std::vector<Cell> squares_;
    std::vector<Cell> missed_by_corners_;
    double progress_ = 0;
    bool playing_ = true;
};

}  // namespace sokoscope
