// h is the cheapest way to give each box a goal of its own. A box and a goal cost the pushes that
// the box would need if it were alone on the board. A real game needs at least as many pushes, and
// so at least as many moves. One push lowers h by at most one. If a box has a weight, each of its
// pushes counts at its real cost.

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

#include "deadlock/squares.h"
#include "search/heuristic.h"

namespace sokoscope {
namespace {

// This costs more than all possible pairs together.
constexpr std::int64_t impossible_pair = std::int64_t{1} << 44;

std::int64_t pair_cost(std::uint16_t distance, BoxWeight weight) {
    return distance == out_of_reach ? impossible_pair : std::int64_t{distance} * (1 + weight);
}

// This is the Hungarian method. It keeps the pairs of the last call, and finds new goals only for
// the boxes that have moved. Each of those takes O(n^2) time.
class CheapestMatching final : public Heuristic {
public:
    CheapestMatching(const Board& board, std::size_t box_count);

    std::optional<int> work_on(const Position& position) override;
    std::size_t memory_bytes() const override { return distance_bytes_; }

private:
    using Cost = std::int64_t;
    static constexpr int nobody = -1;

    // Boxes are rows and goals are columns. If there are fewer of one kind, dummies that cost
    // nothing fill the gap. A dummy row stands on cell 0.
    struct Row {
        Cell cell = 0;
        BoxWeight weight = 0;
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

    void assign_rows(const Position& position);
    const std::vector<std::uint16_t>& distances_from(Cell cell);
    bool extend_chain(int row);
    int nearest_column(int row, int came_from);

    const Board& board_;
    bool can_be_won_;
    // By cell and then by column. A row is made when it is first needed.
    std::vector<std::vector<std::uint16_t>> distances_;
    std::size_t distance_bytes_ = 0;
    std::vector<Row> rows_;
    std::vector<Column> columns_;
    std::vector<int> unplaced_;
    std::vector<bool> has_row_;  // By box of the current call.
    bool is_unfinished_ = false;
    int chain_end_ = nobody;  // A column.
    std::size_t effort_ = 0;  // How many cells and columns this call has looked at.
};

CheapestMatching::CheapestMatching(const Board& board, std::size_t box_count)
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

std::optional<int> CheapestMatching::work_on(const Position& position) {
    constexpr std::size_t effort_of_a_moment = 200'000;
    if (!can_be_won_) {
        return infinite_h;
    }
    if (!is_unfinished_) {
        assign_rows(position);
    }
    for (effort_ = 0; !unplaced_.empty() && effort_ < effort_of_a_moment;) {
        if (extend_chain(unplaced_.back())) {
            unplaced_.pop_back();
        }
    }
    is_unfinished_ = !unplaced_.empty();
    if (is_unfinished_) {
        return std::nullopt;
    }
    Cost total = 0;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const Row& row = rows_[columns_[column].row];
        total += pair_cost(distances_from(row.cell)[column], row.weight);
    }
    return total < impossible_pair ? static_cast<int>(std::min<Cost>(total, infinite_h - 1))
                                   : infinite_h;
}

// A box that is new in this position takes over the row of a box that has gone.
void CheapestMatching::assign_rows(const Position& position) {
    const std::vector<Cell>& boxes = position.boxes;
    const std::size_t padding_rows = unplaced_.size();
    has_row_.assign(boxes.size(), false);
    for (std::size_t row = 0; row < boxes.size(); ++row) {
        const auto box = std::ranges::lower_bound(boxes, rows_[row].cell);
        if (box != boxes.end() && *box == rows_[row].cell &&
            position.weight_at(*box) == rows_[row].weight) {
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
            Row& row = rows_[unplaced_[next++]];
            row.cell = boxes[box];
            row.weight = position.weight_at(row.cell);
        }
    }
}

const std::vector<std::uint16_t>& CheapestMatching::distances_from(Cell cell) {
    std::vector<std::uint16_t>& distances = distances_[cell];
    if (distances.empty()) {
        const std::vector<std::uint16_t> to_cell = push_distances(board_, cell);
        distances.resize(columns_.size());
        std::ranges::transform(board_.floor_goals(), distances.begin(),
                               [&](Cell goal) { return to_cell[goal]; });
        effort_ += 8 * to_cell.size();
        distance_bytes_ += distances.size() * sizeof(std::uint16_t);
    }
    return distances;
}

// To place a row, it takes a column, the row that had that column takes another, and so on until a
// column is free. Dijkstra's algorithm finds the cheapest such chain, and the potentials keep its
// costs from being negative. This function makes one step, and returns true if that placed the row.
bool CheapestMatching::extend_chain(int row) {
    int& last = chain_end_;
    if (last == nobody) {
        for (Column& column : columns_) {
            column.slack = std::numeric_limits<Cost>::max();
            column.settled = false;
        }
    }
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
    effort_ += columns_.size();
    if (columns_[last].row != nobody) {
        return false;
    }
    for (; last != nobody; last = columns_[last].came_from) {
        const int before = columns_[last].came_from;
        columns_[last].row = before == nobody ? row : columns_[before].row;
    }
    return true;
}

// Offers each unsettled column to the row, and returns the nearest. In a tie it prefers a free
// column, because that ends the chain.
int CheapestMatching::nearest_column(int row, int came_from) {
    const std::vector<std::uint16_t>& distances = distances_from(rows_[row].cell);
    int nearest = nobody;
    for (int index = 0; index < std::ssize(columns_); ++index) {
        Column& column = columns_[index];
        if (column.settled) {
            continue;
        }
        const Cost slack = pair_cost(distances[index], rows_[row].weight) - rows_[row].potential -
                           column.potential;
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

}  // namespace

std::unique_ptr<Heuristic> make_matching_heuristic(const Level& level) {
    return std::make_unique<CheapestMatching>(level.board, level.start.boxes.size());
}

}  // namespace sokoscope
