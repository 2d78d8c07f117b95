#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/board.h"
#include "search/options.h"

namespace sokoscope {

// For each floor cell, the steps that no wall forbids, in the order in which they are tried.
class StepTable {
public:
    struct Entry {
        Cell ahead = 0;
        Cell beyond = 0;  // Where a box on `ahead` would go. It may be a wall.
    };

    StepTable(const Board& board, const DirectionOrder& order) : rows_(board.cell_count()) {
        for (const Cell cell : board.floor_cells()) {
            Row& row = rows_[cell];
            for (const Direction direction : order) {
                if (const Cell ahead = board.neighbour(cell, direction); board.is_floor(ahead)) {
                    row.steps[row.count++] = {ahead, board.neighbour(ahead, direction)};
                }
            }
        }
    }

    std::span<const Entry> from(Cell cell) const {
        return {rows_[cell].steps.data(), rows_[cell].count};
    }

private:
    struct Row {
        std::array<Entry, 4> steps;
        std::uint32_t count = 0;
    };

    std::vector<Row> rows_;
};

}  // namespace sokoscope
