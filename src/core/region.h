#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/board.h"

namespace sokoscope {

// Where the player can walk without pushing. Keep one for many fills: they allocate nothing.
class Region {
public:
    explicit Region(const Board& board);

    // Breadth-first. It may stop short once it has come to `target`.
    void fill(Cell player, std::span<const Cell> boxes, Cell target = 0);

    bool contains(Cell cell) const { return marks_[cell] < Mark::unreached; }
    // Floor that has no box, within the player's reach or not.
    bool is_vacant(Cell cell) const { return marks_[cell] != Mark::obstacle; }
    std::span<const Cell> cells() const { return {cells_.data(), size_}; }  // Nearest first.
    // Of a shortest walk to a cell of the region, other than the player's own.
    Direction last_step_to(Cell cell) const { return static_cast<Direction>(marks_[cell]); }

private:
    // A cell that was reached bears the direction in which it was entered.
    enum class Mark : std::uint8_t { up, down, left, right, unreached, obstacle };

    int row_offset_;
    std::vector<Mark> bare_floor_;
    std::vector<Mark> marks_;
    std::vector<Cell> cells_;
    std::size_t size_ = 0;
};

}  // namespace sokoscope
