#include "search/estimator.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "deadlock/squares.h"

namespace sokoscope {
namespace {

// Dearer than all possible pairs together.
constexpr std::int64_t impossible_pair = std::int64_t{1} << 29;

std::int64_t pair_cost(std::uint16_t distance) {
    return distance == out_of_reach ? impossible_pair : distance;
}

}  // namespace

Estimator::Estimator(const Board& board, std::size_t box_count)
    : board_(board),
      can_be_won_(board.boxes_to_place() <=
                  static_cast<int>(std::min(box_count, board.floor_goals().size()))),
      distances_(board.cell_count()),
      rows_(std::max(box_count, board.floor_goals().size())),
      columns_(rows_.size()),
      unplaced_(rows_.size() - box_count) {
    distances_[0].resize(columns_.size());
    std::iota(unplaced_.begin(), unplaced_.end(), static_cast<int>(box_count));
}

std::optional<int> Estimator::estimate(std::span<const Cell> boxes) {
    if (!can_be_won_) {
        return std::nullopt;
    }
    // The rows of boxes that have gone are given to those that have come.
    const std::size_t padding_rows = unplaced_.size();
    has_row_.assign(boxes.size(), false);
    for (std::size_t row = 0; row < boxes.size(); ++row) {
        const auto box = std::ranges::lower_bound(boxes, rows_[row].cell);
        if (box != boxes.end() && *box == rows_[row].cell) {
            has_row_[box - boxes.begin()] = true;
        } else {
            rows_[row].cell = 0;
            unplaced_.push_back(static_cast<int>(row));
        }
    }
    for (Column& column : columns_) {
        const bool holds_box = column.row != nobody && column.row < std::ssize(boxes);
        if (holds_box && rows_[column.row].cell == 0) {
            column.row = nobody;
        }
    }
    for (std::size_t box = 0, next = padding_rows; box < boxes.size(); ++box) {
        if (!has_row_[box]) {
            rows_[unplaced_[next++]].cell = boxes[box];
        }
    }
    for (; !unplaced_.empty(); unplaced_.pop_back()) {
        place(unplaced_.back());
    }

    Cost total = 0;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        total += pair_cost(distances_from(rows_[columns_[column].row].cell)[column]);
    }
    return total < impossible_pair ? std::optional(static_cast<int>(total)) : std::nullopt;
}

const std::vector<std::uint16_t>& Estimator::distances_from(Cell cell) {
    std::vector<std::uint16_t>& distances = distances_[cell];
    if (distances.empty()) {
        const std::vector<std::uint16_t> to_cell = push_distances(board_, cell);
        distances.resize(columns_.size());
        std::ranges::transform(board_.floor_goals(), distances.begin(),
                               [&](Cell goal) { return to_cell[goal]; });
        distance_bytes_ += distances.size() * sizeof(std::uint16_t);
    }
    return distances;
}

// Dijkstra's algorithm finds the cheapest chain in which this row takes a column, that column's
// row takes another, and so on until one is free. The potentials keep every step's cost positive.
void Estimator::place(int row) {
    for (Column& column : columns_) {
        column.slack = std::numeric_limits<Cost>::max();
        column.settled = false;
    }
    int last = nobody;
    do {
        last = nearest_column(last == nobody ? row : columns_[last].row, last);
        const Cost step = columns_[last].slack;
        rows_[row].potential += step;
        for (Column& column : columns_) {
            if (column.settled) {
                rows_[column.row].potential += step;
                column.potential -= step;
            } else {
                column.slack -= step;
            }
        }
        columns_[last].settled = true;
    } while (columns_[last].row != nobody);

    for (; last != nobody; last = columns_[last].came_from) {
        const int before = columns_[last].came_from;
        columns_[last].row = before == nobody ? row : columns_[before].row;
    }
}

// Offers each unsettled column to the row. Among the nearest, a free one ends the chain soonest.
int Estimator::nearest_column(int row, int came_from) {
    const std::vector<std::uint16_t>& distances = distances_from(rows_[row].cell);
    int nearest = nobody;
    for (int index = 0; index < std::ssize(columns_); ++index) {
        Column& column = columns_[index];
        if (column.settled) {
            continue;
        }
        const Cost slack = pair_cost(distances[index]) - rows_[row].potential - column.potential;
        if (slack < column.slack) {
            column.slack = slack;
            column.came_from = came_from;
        }
        if (nearest == nobody || column.slack < columns_[nearest].slack ||
            (column.slack == columns_[nearest].slack && column.row == nobody)) {
            nearest = index;
        }
    }
    return nearest;
}

}  // namespace sokoscope
