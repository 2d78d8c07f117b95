#pragma once

#include <span>
#include <vector>

#include "core/board.h"

namespace sokoscope {

// The members that can be reached from the first cells by these steps, nearest first.
template <typename IsMember>
std::vector<Cell> flood(const Board& board, std::span<const Cell> firsts, IsMember is_member,
                        std::span<const Direction> steps = all_directions) {
    std::vector<Cell> cells;
    std::vector<bool> is_listed(board.cell_count());
    const auto add = [&](Cell cell) {
        if (!is_listed[cell] && is_member(cell)) {
            is_listed[cell] = true;
            cells.push_back(cell);
        }
    };
    for (const Cell cell : firsts) {
        add(cell);
    }
    for (std::size_t next = 0; next < cells.size();) {
        const Cell cell = cells[next++];
        for (const Direction direction : steps) {
            add(board.neighbour(cell, direction));
        }
    }
    return cells;
}

}  // namespace sokoscope
