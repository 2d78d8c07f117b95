#pragma once

#include "solver/guide/distance_table.h"

namespace sokoscope::solver {

// A lower bound on the shoves still needed: the cheapest way to give each box a target of its
// own (the Hungarian method). `unreachable` means that there is none. It keeps its matching from
// one position to the next, and mends it only for the boxes that differ.
class Assignment {
public:
    Assignment(const Maze& maze, const DistanceTable& table, Meter& meter);

    int bound(const Bitboard& boxes, Cell player);
    // With a row of costs for each box, in their order, in place of the table's.
    int bound(const Bitboard& boxes, std::span<const int* const> rows);

    // The bounds of the positions that differ from the last one in a single box.
    void lift(Cell box) { lift(box, true); }
    // The same, but with many boxes it settles for weaker bounds, which come much sooner.
    void lift_quickly(Cell box) { lift(box, size_ <= 40); }
    int bound_with_box_at(Cell cell, Side side) const;

private:
    static constexpr int nobody = -1;

    // A box, or a stand-in that takes a spare goal for nothing.
    struct Taker {
        const int* costs = nullptr;
        Cell cell = 0;
        int column = nobody;
    };

    template <typename RowFor>
    int bound_by(const Bitboard& boxes, RowFor row_for);
    void release(Taker& taker);
    void augment(int taker);
    void lift(Cell box, bool exactly);
    void price_handovers(int freed_column);

    const DistanceTable& table_;
    Meter& meter_;
    int size_;
    std::vector<Taker> takers_;
    std::vector<int> taker_at_;  // By cell.
    std::vector<int> vacant_;
    std::int64_t total_ = 0;
    std::int64_t total_without_lifted_ = 0;
    // These are by column.
    std::vector<int> owner_;
    std::vector<int> price_;
    std::vector<int> detour_;
    std::vector<int> came_from_;
    std::vector<int> order_;
    std::vector<int> surcharge_;  // For the lifted box to take the column.
};

}  // namespace sokoscope::solver
