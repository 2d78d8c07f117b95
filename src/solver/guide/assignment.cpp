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
      owner_(size_, nobody),
      price_(size_),
      detour_(size_),
      came_from_(size_),
      order_(size_),
      surcharge_(size_) {
    std::iota(vacant_.begin(), vacant_.end(), 0);
}

void Assignment::release(Row& row) {
    if (row.column != nobody) {
        owner_[row.column] = nobody;
        row.column = nobody;
    }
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
            release(row);
            row = {costs, box};
        }
    }
    for (int row = 0; table_.has_every_target() && row < size_; ++row) {
        if (rows_[row].column == nobody) {
            augment(row);
        }
    }
    total_ = 0;
    for (const Row& row : rows_) {
        total_ += row.costs[std::max(row.column, 0)];
    }
    return static_cast<int>(std::min<std::int64_t>(total_, unreachable));
}

int Assignment::bound(const Bitboard& boxes, Cell player) {
    return bound_by(boxes, [&](Cell box) { return table_.row_for_player(box, player); });
}

int Assignment::bound(const Bitboard& boxes, std::span<const int* const> costs) {
    return bound_by(boxes, [next = costs.begin()](Cell) mutable { return *next++; });
}

// Finds the cheapest augmenting path from the row to a free column, by Dijkstra's algorithm. The
// prices ensure that no edge has a negative cost.
void Assignment::augment(int row) {
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::fill(detour_, INT32_MAX);
    int settled = 0;
    int column = nobody;
    for (int from = row, base = 0; from != nobody; from = owner_[column]) {
        const int* costs = rows_[from].costs;
        if (column != nobody) {
            base = detour_[column] - (costs[column] - price_[column]);
        }
        int nearest = settled;
        int least = INT32_MAX;
        for (int place = settled; place < size_; ++place) {
            const int other = order_[place];
            if (const int detour = base + costs[other] - price_[other]; detour < detour_[other]) {
                detour_[other] = detour;
                came_from_[other] = from;
            }
            // Among equals, a free column ends the search at once.
            const int rank = 2 * detour_[other] + (owner_[other] == nobody ? 0 : 1);
            nearest = rank < least ? place : nearest;
            least = std::min(rank, least);
        }
        std::swap(order_[settled], order_[nearest]);
        column = order_[settled++];
    }
    for (int place = 0; place < settled; ++place) {
        price_[order_[place]] += detour_[order_[place]] - detour_[column];
    }
    while (column != nobody) {
        owner_[column] = came_from_[column];
        std::swap(column, rows_[came_from_[column]].column);
    }
    // Only the differences between prices matter. Without this, they would all drift until they
    // overflow.
    for (const int drift = price_[0]; int& price : price_) {
        price -= drift;
    }
    meter_.charge(3 * size_ * (settled + 1));
}

void Assignment::lift(Cell box, bool exactly) {
    const Row& row = rows_[row_at_[box]];
    if (!table_.has_every_target()) {
        total_without_lifted_ = total_ - row.costs[0];
        return;
    }
    total_without_lifted_ = total_ - (row.costs[row.column] - price_[row.column]);
    // If we pretend that the other boxes change columns at no cost, we still get a lower bound.
    std::ranges::fill(detour_, 0);
    if (exactly) {
        price_reassignments(row.column);
    }
    meter_.charge(20 + 2 * size_);
    for (int column = 0; column < size_; ++column) {
        surcharge_[column] = detour_[column] - price_[column];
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
        const int base = detour_[cleared] - price_[cleared];
        int nearest = settled;
        int least = INT32_MAX;
        for (int place = settled; place < size_; ++place) {
            const int column = order_[place];
            const int* costs = rows_[owner_[column]].costs;
            const int detour =
                std::min(detour_[column], base + costs[cleared] - costs[column] + price_[column]);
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
