#include "explain/culprits.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "explain/flood.h"
#include "explain/quick_solver.h"

namespace sokoscope {
namespace {

// Asks the solver about many sets of boxes. It works in rounds, and allows more effort in each
// round. So a hard question does not delay the easy ones, whose answers may make it unnecessary.
class CulpritSearch {
public:
    CulpritSearch(const Level& level, std::span<const Cell> suspects, const SolveOptions& options)
        : level_(level), solver_(options), lost_(boxes_outward_from(level, suspects)) {}

    Culprits run() {
        constexpr std::uint64_t first_effort = 50;
        const std::uint64_t most_effort = solver_.most_expansions();
        for (effort_ = std::min(first_effort, most_effort); !halted_ && !is_minimal();
             effort_ = std::min(4 * effort_, most_effort)) {
            grow();
            cut_down();
            halted_ = halted_ || effort_ == most_effort;
        }
        std::ranges::sort(lost_);
        return {lost_, is_minimal()};
    }

private:
    bool is_minimal() const { return needed_.size() == lost_.size(); }

    void grow() {
        for (std::size_t size = 1; size < lost_.size() && !halted_; size += 1 + size / 3) {
            if (judge(std::span(lost_).first(size)) == Status::unsolvable) {
                lost_.resize(size);
            }
        }
    }

    // If a set can be won without some box, every lost subset must contain that box.
    void cut_down() {
        for (std::size_t index = lost_.size(); index-- > 0 && !halted_;) {
            std::vector<Cell> others = lost_;
            others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
            const Status status = needed_.contains(lost_[index]) ? Status::solved : judge(others);
            if (status == Status::solved) {
                needed_.insert(lost_[index]);
            } else if (status == Status::unsolvable) {
                lost_ = std::move(others);
            }
        }
    }

    Status judge(std::span<const Cell> boxes) {
        std::vector<Cell> set(boxes.begin(), boxes.end());
        std::ranges::sort(set);
        const auto holds_it = [&](const auto& won) { return std::ranges::includes(won, set); };
        if (set.empty() || std::ranges::any_of(won_, holds_it)) {
            return Status::solved;
        }
        const Status status = solver_.judge(with_only(level_, set), effort_);
        if (status == Status::solved) {
            won_.push_back(std::move(set));
        }
        halted_ = !is_verdict(status) && status != Status::expansion_limit;
        return status;
    }

    const Level& level_;
    QuickSolver solver_;
    std::vector<Cell> lost_;  // Nearest the suspects first.
    std::set<Cell> needed_;
    std::vector<std::vector<Cell>> won_;
    std::uint64_t effort_ = 0;  // Expansions for each question.
    bool halted_ = false;
};

}  // namespace

std::vector<Cell> boxes_outward_from(const Level& level, std::span<const Cell> suspects) {
    const Board& board = level.board;
    const auto is_floor = [&](Cell cell) { return board.is_floor(cell); };
    if (std::ranges::none_of(suspects, is_floor)) {
        suspects = {&level.start.player, 1};
    }
    std::vector<Cell> boxes = board.outside_boxes();
    std::ranges::copy_if(flood(board, suspects, is_floor), std::back_inserter(boxes),
                         [&](Cell cell) { return level.start.has_box(cell); });
    return boxes;
}

Level with_only(const Level& level, std::span<const Cell> boxes) {
    const Board& board = level.board;
    Grid grid = to_grid(board, {level.start.player});
    for (const Cell box : board.outside_boxes()) {
        grid.at(board.x_of(box), board.y_of(box)).box = false;
    }
    for (const Cell box : boxes) {
        grid.at(board.x_of(box), board.y_of(box)).box = true;
    }
    return Level(grid);
}

std::optional<Culprits> find_culprits(const Level& lost, std::span<const Cell> suspects,
                                      const SolveOptions& options) {
    if (lost.board.has_spare_boxes() || is_solved(lost.board, lost.start)) {
        return std::nullopt;
    }
    return CulpritSearch(lost, suspects, options).run();
}

}  // namespace sokoscope
