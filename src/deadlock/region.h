#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/board.h"

namespace sokoscope {

// Where the player can walk without pushing: player_region() for inner loops, with no allocation.
class Region {
public:
    explicit Region(const Board& board);

    void fill(Cell player, std::span<const Cell> boxes);

    bool contains(Cell cell) const { return marks_[cell] == Mark::reached; }
    // Floor that has no box, within the player's reach or not.
    bool is_vacant(Cell cell) const { return marks_[cell] != Mark::obstacle; }
    std::span<const Cell> cells() const { return {cells_.data(), size_}; }

private:
    enum class Mark : std::uint8_t { obstacle, unreached, reached };

    int row_offset_;
    std::vector<Mark> bare_floor_;
    std::vector<Mark> marks_;
    std::vector<Cell> cells_;
    std::size_t size_ = 0;
};

}  // namespace sokoscope
