#pragma once

#include "graph/hungarian.h"
#include "solver/guide/distance_table.h"

namespace sokoscope::solver {

// A lower bound on the pushes that are still needed. It gives each box a target of its own, so that
// the sum of the distances is least (the Hungarian method). The bound is `unreachable` if that
// cannot be done. The matching is kept from one position to the next, and is repaired only for the
// boxes that moved.
class Assignment {
public:
    Assignment(const Maze& maze, const DistanceTable& table, Meter& meter);

    int bound(const Bitboard& boxes, Cell player);
    // The same, but with the given row of costs for each box instead of the table's.
    int bound(const Bitboard& boxes, std::span<const int* const> costs);

    // To get the bounds of successors, lift one box of the last position. Then call
    // bound_with_box_at() for each place that it can move to.
    void lift(Cell box) { lift(box, true); }
    // This is much faster than lift() but gives weaker bounds.
    void lift_roughly(Cell box) { lift(box, false); }
    // Exactly with few boxes, and roughly with many.
    void lift_quickly(Cell box) { lift(box, size_ <= most_for_exact_lift); }
    int bound_with_box_at(Cell cell, Side side) const;

private:
    static constexpr int nobody = -1;
    static constexpr int most_for_exact_lift = 40;

    // A row of the cost matrix. It stands for a box, or for a dummy that takes a spare goal at no
    // cost.
    struct Row {
        const int* costs = nullptr;
        Cell cell = 0;
    };

    template <typename RowFor>
    int bound_by(const Bitboard& boxes, RowFor row_for);
    void place(int row);
    void lift(Cell box, bool exactly);
    void price_reassignments(int freed_column);

    const DistanceTable& table_;
    Meter& meter_;
    int size_;
    std::vector<Row> rows_;
    std::vector<int> row_at_;  // By cell.
    std::vector<int> vacant_;
    std::int64_t total_ = 0;
    std::int64_t total_without_lifted_ = 0;
    Hungarian<int> matching_;
    // These have one entry for each column.
    std::vector<int> detour_;
    std::vector<int> order_;
    std::vector<int> surcharge_;  // The extra cost if the lifted box takes the column.
};

}  // namespace sokoscope::solver
