#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/board.h"

namespace sokoscope {

// A set of cells that is emptied in one step: a cell belongs if it bears the current stamp.
class CellSet {
public:
    explicit CellSet(const Board& board) : stamps_(board.cell_count()) {}

    bool contains(Cell cell) const { return stamps_[cell] == stamp_; }
    void insert(Cell cell) { stamps_[cell] = stamp_; }
    void erase(Cell cell) { stamps_[cell] = 0; }

    void clear() {
        if (++stamp_ == 0) {
            std::ranges::fill(stamps_, 0);
            stamp_ = 1;
        }
    }

    void assign(std::span<const Cell> cells) {
        clear();
        for (const Cell cell : cells) {
            insert(cell);
        }
    }

private:
    std::vector<std::uint16_t> stamps_;
    std::uint16_t stamp_ = 1;
};

}  // namespace sokoscope
