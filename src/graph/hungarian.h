#pragma once

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

namespace sokoscope {

// The Hungarian method. In a square table of costs, it gives each row a column of its own, so that
// the sum of their costs is least. Our rows are boxes, and our columns are goals.
//
// Rows are placed one at a time, and each takes O(n^2) time. When the costs of a row change, only
// that row has to be released and placed again.
//
// Each column has a price, and every placed row holds a column for which cost minus price is least.
// That is what proves the sum to be least, once all rows are placed.
template <typename Cost>
class Hungarian {
public:
    static constexpr int nobody = -1;

    explicit Hungarian(int size)
        : size_(size),
          column_of_(size, nobody),
          row_of_(size, nobody),
          price_(size),
          detour_(size),
          came_from_(size),
          order_(size) {}

    int column_of(int row) const { return column_of_[row]; }
    int row_of(int column) const { return row_of_[column]; }
    Cost price(int column) const { return price_[column]; }

    void release(int row) {
        if (column_of_[row] != nobody) {
            row_of_[std::exchange(column_of_[row], nobody)] = nobody;
        }
    }

    // To place a row, it takes a column, the row that had that column takes another, and so on
    // until a column is free. Dijkstra's algorithm finds the cheapest such chain.
    //
    // This makes one step of that search, in O(n) time. Call it again, and nothing else, until the
    // row has a column. `costs_of(row)[column]` must give the table.
    template <typename CostsOf>
    [[gnu::always_inline]] void work_on(int row, CostsOf costs_of) {
        if (settled_ == 0) {
            std::iota(order_.begin(), order_.end(), 0);
            std::ranges::fill(detour_, endless);
        }
        const int last = settled_ == 0 ? nobody : order_[settled_ - 1];
        const int from = last == nobody ? row : row_of_[last];
        const auto costs = costs_of(from);
        const Cost base = last == nobody ? 0 : detour_[last] - (costs[last] - price_[last]);
        if (const int nearest = settle_nearest(from, costs, base); row_of_[nearest] == nobody) {
            follow_chain_from(nearest);
        }
    }

private:
    static constexpr Cost endless = std::numeric_limits<Cost>::max();

    // Offers each unsettled column to the row. Then it settles the nearest one, and returns it.
    template <typename Costs>
    [[gnu::always_inline]] int settle_nearest(int row, const Costs& costs, Cost base) {
        int nearest = settled_;
        Cost least = endless;
        for (int place = settled_, end = size_; place < end; ++place) {
            const int column = order_[place];
            if (const Cost detour = base + costs[column] - price_[column];
                detour < detour_[column]) {
                detour_[column] = detour;
                came_from_[column] = row;
            }
            // In a tie a free column comes first, because it ends the search.
            const Cost rank = 2 * detour_[column] + (row_of_[column] == nobody ? 0 : 1);
            nearest = rank < least ? place : nearest;
            least = std::min(rank, least);
        }
        std::swap(order_[settled_], order_[nearest]);
        return order_[settled_++];
    }

    void follow_chain_from(int column) {
        for (int place = 0, end = std::exchange(settled_, 0); place < end; ++place) {
            price_[order_[place]] += detour_[order_[place]] - detour_[column];
        }
        while (column != nobody) {
            row_of_[column] = came_from_[column];
            std::swap(column, column_of_[came_from_[column]]);
        }
        // Only the differences between prices matter. Without this, they would all drift until they
        // overflow.
        for (const Cost drift = price_[0]; Cost & price : price_) {
            price -= drift;
        }
    }

    int size_;
    std::vector<int> column_of_;
    std::vector<int> row_of_;
    std::vector<Cost> price_;

    // The search for a chain. The first `settled_` columns of `order_` have their final detour.
    std::vector<Cost> detour_;
    std::vector<int> came_from_;
    std::vector<int> order_;
    int settled_ = 0;
};

}  // namespace sokoscope
