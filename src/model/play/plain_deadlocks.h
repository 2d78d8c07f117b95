#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "deadlock/rule.h"
#include "model/play/game.h"

namespace sokoscope {

// The deadlocks that a player could see without any search: a box on a dead square, and boxes that
// are frozen. A warning about these does not spoil the puzzle.
class PlainDeadlocks {
public:
    // Call it when the board shows another game.
    void start(const Game& game);
    // Call it after every change to that game.
    void follow(const Game& game);

    // In reading order. In a backward game, these are the squares from which a box can never be
    // pulled to a square where a box starts.
    const std::vector<Cell>& dead_squares() const { return dead_squares_; }
    bool is_dead(Cell cell) const;

    const std::optional<Evidence>& found() const { return found_; }

    // Undoes pushes until there is no such deadlock. That position may still be lost.
    bool can_go_back() const { return found_ && !starts_lost_; }
    void go_back(Game& game);

private:
    std::optional<Evidence> look_at(const Game& game, const Position& position) const;

    std::vector<Cell> dead_squares_;
    bool starts_lost_ = false;
    std::vector<Cell> seen_boxes_;
    std::optional<Evidence> found_;
};

}  // namespace sokoscope
