#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/board.h"

namespace sokoscope {

// h: the cheapest way to pair boxes with goals, where a pair costs the pushes that the box would
// need alone on the board. Real play needs at least as many pushes, and so as many moves; and one
// push lowers h by one at most. So A* never finds a shorter path to a state that it has expanded.
//
// This is the Hungarian method. It keeps the pairs of the last call and places again only the boxes
// that have moved, each in O(n^2).
class Estimator {
public:
    Estimator(const Board& board, std::size_t box_count);

    // The boxes are sorted. Nothing if they cannot be paired off at all.
    std::optional<int> estimate(std::span<const Cell> boxes);

    std::size_t memory_bytes() const { return distance_bytes_; }

private:
    using Cost = std::int64_t;
    static constexpr int nobody = -1;

    // Boxes are rows and goals are columns. The side with fewer is padded with ones that cost
    // nothing; a padding row is on cell 0.
    struct Row {
        Cell cell = 0;
        Cost potential = 0;
    };
    struct Column {
        int row = nobody;
        Cost potential = 0;
        // While a row is being placed:
        Cost slack = 0;
        int came_from = nobody;
        bool settled = false;
    };

    const std::vector<std::uint16_t>& distances_from(Cell cell);
    void place(int row);
    int nearest_column(int row, int came_from);

    const Board& board_;
    bool can_be_won_;
    std::vector<std::vector<std::uint16_t>> distances_;  // By cell, then column; made on demand.
    std::size_t distance_bytes_ = 0;
    std::vector<Row> rows_;
    std::vector<Column> columns_;
    std::vector<int> unplaced_;
    std::vector<bool> has_row_;  // By box of the current call.
};

}  // namespace sokoscope
