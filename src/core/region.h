#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/board.h"

namespace sokoscope {

// Finds where the player can walk without pushing. Reuse one object for many fills, since a fill
// allocates no memory.
class Region {
public:
    explicit Region(const Board& board);

    // Fills breadth-first. It may stop early once it has reached `target`.
    void fill(Cell player, std::span<const Cell> boxes, Cell target = 0);

    bool contains(Cell cell) const { return marks_[cell] < Mark::unreached; }
    // Whether the cell is floor with no box on it. The player need not be able to reach it.
    bool is_vacant(Cell cell) const { return marks_[cell] != Mark::obstacle; }
    std::span<const Cell> cells() const { return {cells_.data(), size_}; }  // Nearest first.
    // The last step of a shortest walk to the cell, which must be in the region and not the
    // player's.
    Direction last_step_to(Cell cell) const { return static_cast<Direction>(marks_[cell]); }

private:
    // Each cell that was reached holds the direction in which it was entered.
    enum class Mark : std::uint8_t { up, down, left, right, unreached, obstacle };

    int row_offset_;
    std::vector<Mark> bare_floor_;
    std::vector<Mark> marks_;
    std::vector<Cell> cells_;
    std::size_t size_ = 0;
};

}  // namespace sokoscope
