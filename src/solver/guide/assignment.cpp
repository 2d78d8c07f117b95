#include "solver/guide/assignment.h"

#include <numeric>
#include <utility>

namespace sokoscope::solver {

Assignment::Assignment(const Maze& maze, const DistanceTable& table, Meter& meter)
    : table_(table),
      meter_(meter),
      size_(table.columns()),
      rows_(std::max(size_, maze.box_count()), {table.row_of_zeros()}),
      row_at_(maze.cell_count(), nobody),
      vacant_(maze.box_count()),
      matching_(static_cast<int>(rows_.size())),
      detour_(size_),
      order_(size_),
      surcharge_(size_) {
    std::iota(vacant_.begin(), vacant_.end(), 0);
}

template <typename RowFor>
int Assignment::bound_by(const Bitboard& boxes, RowFor row_for) {
    meter_.charge(20 * rows_.size());
    for (const Row& row : rows_) {
        if (row.cell != 0 && !boxes.has(row.cell)) {
            vacant_.push_back(std::exchange(row_at_[row.cell], nobody));
        }
    }
    for (const Cell box : boxes) {
        if (row_at_[box] == nobody) {
            row_at_[box] = vacant_.back();
            vacant_.pop_back();
        }
        Row& row = rows_[row_at_[box]];
        if (const int* costs = row_for(box); costs != row.costs) {
            matching_.release(row_at_[box]);
            row = {costs, box};
        }
    }
    for (int row = 0; table_.has_every_target() && row < size_; ++row) {
        if (matching_.column_of(row) == nobody) {
            place(row);
        }
    }
    total_ = 0;
    for (int row = 0; row < std::ssize(rows_); ++row) {
        total_ += rows_[row].costs[std::max(matching_.column_of(row), 0)];
    }
    return static_cast<int>(std::min<std::int64_t>(total_, unreachable));
}

int Assignment::bound(const Bitboard& boxes, Cell player) {
    return bound_by(boxes, [&](Cell box) { return table_.row_for_player(box, player); });
}

int Assignment::bound(const Bitboard& boxes, std::span<const int* const> costs) {
    return bound_by(boxes, [next = costs.begin()](Cell) mutable { return *next++; });
}

void Assignment::place(int row) {
    int steps = 0;
    for (; matching_.column_of(row) == nobody; ++steps) {
        matching_.work_on(row, [&](int other) { return rows_[other].costs; });
    }
    meter_.charge(3 * size_ * (steps + 1));
}

void Assignment::lift(Cell box, bool exactly) {
    const Row& row = rows_[row_at_[box]];
    if (!table_.has_every_target()) {
        total_without_lifted_ = total_ - row.costs[0];
        return;
    }
    const int freed = matching_.column_of(row_at_[box]);
    total_without_lifted_ = total_ - (row.costs[freed] - matching_.price(freed));
    // If we pretend that the other boxes change columns at no cost, we still get a lower bound.
    std::ranges::fill(detour_, 0);
    if (exactly) {
        price_reassignments(freed);
    }
    meter_.charge(20 + 2 * size_);
    for (int column = 0; column < size_; ++column) {
        surcharge_[column] = detour_[column] - matching_.price(column);
    }
}

// For each column, finds what it costs to make that column free. Its box must take another column,
// and so on, until some box takes the column that the lifted box has left.
void Assignment::price_reassignments(int freed_column) {
    std::iota(order_.begin(), order_.end(), 0);
    std::swap(order_[0], order_[freed_column]);
    std::ranges::fill(detour_, INT32_MAX);
    detour_[freed_column] = 0;
    for (int settled = 1; settled < size_; ++settled) {
        const int cleared = order_[settled - 1];
        const int base = detour_[cleared] - matching_.price(cleared);
        int nearest = settled;
        int least = INT32_MAX;
        for (int place = settled; place < size_; ++place) {
            const int column = order_[place];
            const int* costs = rows_[matching_.row_of(column)].costs;
            const int detour = std::min(
                detour_[column], base + costs[cleared] - costs[column] + matching_.price(column));
            detour_[column] = detour;
            nearest = detour < least ? place : nearest;
            least = std::min(detour, least);
        }
        std::swap(order_[settled], order_[nearest]);
    }
    meter_.charge(20 + size_ * size_);
}

int Assignment::bound_with_box_at(Cell cell, Side side) const {
    const int* costs = table_.row(cell, side);
    int least = INT32_MAX;
    for (int column = 0; column < size_; ++column) {
        least = std::min(least, costs[column] + surcharge_[column]);
    }
    return static_cast<int>(
        std::clamp<std::int64_t>(total_without_lifted_ + least, 0, unreachable));
}

}  // namespace sokoscope::solver
