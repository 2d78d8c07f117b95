// h is the cheapest way to give each box a goal of its own. A box and a goal cost the pushes that
// the box would need if it were alone on the board. A real game needs at least as many pushes, and
// so at least as many moves. One push lowers h by at most one. If a box has a weight, each of its
// pushes counts at its real cost.

#include <algorithm>
#include <vector>

#include "deadlock/squares.h"
#include "graph/hungarian.h"
#include "search/heuristic.h"

namespace sokoscope {
namespace {

using PairCost = std::int64_t;

// This costs more than all possible pairs together.
constexpr PairCost impossible_pair = PairCost{1} << 44;

// What it costs to push one box to each goal.
struct CostsOfBox {
    const std::uint16_t* distances;
    BoxWeight weight;

    PairCost operator[](int goal) const {
        return distances[goal] == out_of_reach ? impossible_pair
                                               : PairCost{distances[goal]} * (1 + weight);
    }
};

// It keeps the pairs of the last call, and finds new goals only for the boxes that have moved.
class CheapestMatching final : public Heuristic {
public:
    CheapestMatching(const Board& board, std::size_t box_count);

    std::optional<int> work_on(const Position& position) override;
    std::size_t memory_bytes() const override { return distance_bytes_; }

private:
    // Boxes are rows and goals are columns. If there are fewer of one kind, dummies that cost
    // nothing fill the gap. A dummy row stands on cell 0.
    struct Row {
        Cell cell = 0;
        BoxWeight weight = 0;
    };

    void assign_rows(const Position& position);
    CostsOfBox costs_of(int row);

    const Board& board_;
    bool can_be_won_;
    // By cell and then by column. The distances from a cell are found when they are first needed.
    std::vector<std::vector<std::uint16_t>> distances_;
    std::size_t distance_bytes_ = 0;
    std::vector<Row> rows_;
    Hungarian<PairCost> matching_;
    std::vector<int> vacant_rows_;
    std::vector<bool> has_row_;  // By box of the current call.
    int next_row_ = 0;           // The rows before it are placed.
    bool is_unfinished_ = false;
    std::size_t effort_ = 0;  // How many cells and columns this call has looked at.
};

CheapestMatching::CheapestMatching(const Board& board, std::size_t box_count)
    : board_(board),
      can_be_won_(board.boxes_to_place() <=
                  static_cast<int>(std::min(box_count, board.floor_goals().size()))),
      distances_(board.cell_count()),
      rows_(std::max(box_count, board.floor_goals().size())),
      matching_(static_cast<int>(rows_.size())) {
    distances_[0].resize(rows_.size());
}

std::optional<int> CheapestMatching::work_on(const Position& position) {
    constexpr std::size_t effort_of_a_moment = 200'000;
    if (!can_be_won_) {
        return infinite_h;
    }
    if (!is_unfinished_) {
        assign_rows(position);
        next_row_ = 0;
    }
    for (effort_ = 0; next_row_ < std::ssize(rows_); ++next_row_) {
        while (matching_.column_of(next_row_) == Hungarian<PairCost>::nobody) {
            if (is_unfinished_ = effort_ >= effort_of_a_moment; is_unfinished_) {
                return std::nullopt;
            }
            matching_.work_on(next_row_, [&](int row) { return costs_of(row); });
            effort_ += rows_.size();
        }
    }
    PairCost total = 0;
    for (int row = 0; row < std::ssize(rows_); ++row) {
        total += costs_of(row)[matching_.column_of(row)];
    }
    return total < impossible_pair ? static_cast<int>(std::min<PairCost>(total, infinite_h - 1))
                                   : infinite_h;
}

// A box that is new in this position takes over the row of a box that has gone.
void CheapestMatching::assign_rows(const Position& position) {
    const std::vector<Cell>& boxes = position.boxes;
    has_row_.assign(boxes.size(), false);
    for (int row = 0; row < std::ssize(boxes); ++row) {
        const auto box = std::ranges::lower_bound(boxes, rows_[row].cell);
        if (box != boxes.end() && *box == rows_[row].cell &&
            position.weight_at(*box) == rows_[row].weight) {
            has_row_[box - boxes.begin()] = true;
        } else {
            matching_.release(row);
            vacant_rows_.push_back(row);
        }
    }
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        if (!has_row_[box]) {
            rows_[vacant_rows_.back()] = {boxes[box], position.weight_at(boxes[box])};
            vacant_rows_.pop_back();
        }
    }
}

CostsOfBox CheapestMatching::costs_of(int row) {
    std::vector<std::uint16_t>& distances = distances_[rows_[row].cell];
    if (distances.empty()) {
        const std::vector<std::uint16_t> to_cell = push_distances(board_, rows_[row].cell);
        distances.resize(rows_.size());
        std::ranges::transform(board_.floor_goals(), distances.begin(),
                               [&](Cell goal) { return to_cell[goal]; });
        effort_ += 8 * to_cell.size();
        distance_bytes_ += distances.size() * sizeof(std::uint16_t);
    }
    return {distances.data(), rows_[row].weight};
}

}  // namespace

std::unique_ptr<Heuristic> make_matching_heuristic(const Level& level) {
    return std::make_unique<CheapestMatching>(level.board, level.start.boxes.size());
}

}  // namespace sokoscope
