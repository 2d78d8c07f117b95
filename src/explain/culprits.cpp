#include "explain/culprits.h"

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

namespace sokoscope {
namespace {

// Asks the solver about many sets of boxes. It works in rounds, and allows more effort in each
// round. So a hard question does not delay the easy ones, whose answers may make it unnecessary.
class CulpritSearch {
public:
    CulpritSearch(const Level& level, std::span<const Cell> suspects, const SolveOptions& options)
        : level_(level), options_(options), lost_(boxes_outward_from(level, suspects)) {}

    Culprits run() {
        constexpr std::uint64_t first_effort = 50;
        const std::uint64_t most_effort =
            options_.limits.expansions.value_or(std::numeric_limits<std::uint32_t>::max());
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
        SolveOptions options{
            .aim = Aim::any, .limits = options_.limits, .shorten = false, .stop = options_.stop};
        options.limits.expansions = effort_;
        if (options.limits.seconds) {
            *options.limits.seconds -=
                std::chrono::duration<double>(Clock::now() - started_).count();
        }
        const Status status = solve(with_only(level_, set), options).status;
        if (status == Status::solved) {
            won_.push_back(std::move(set));
        }
        halted_ = !is_verdict(status) && status != Status::expansion_limit;
        return status;
    }

    const Level& level_;
    const SolveOptions& options_;
    Clock::time_point started_ = Clock::now();
    std::vector<Cell> lost_;  // Nearest the suspects first.
    std::set<Cell> needed_;
    std::vector<std::vector<Cell>> won_;
    std::uint64_t effort_ = 0;  // Expansions for each question.
    bool halted_ = false;
};

}  // namespace

std::vector<Cell> boxes_outward_from(const Level& level, std::span<const Cell> suspects) {
    const Board& board = level.board;
    std::vector<Cell> boxes = board.outside_boxes();
    std::vector<Cell> queue;
    std::vector<bool> queued(board.cell_count());
    const auto add = [&](Cell cell) {
        if (board.is_floor(cell) && !queued[cell]) {
            queued[cell] = true;
            queue.push_back(cell);
        }
    };
    std::ranges::for_each(suspects, add);
    if (queue.empty()) {
        add(level.start.player);
    }
    for (std::size_t next = 0; next < queue.size();) {
        const Cell cell = queue[next++];
        if (level.start.has_box(cell)) {
            boxes.push_back(cell);
        }
        for (const Direction direction : all_directions) {
            add(board.neighbour(cell, direction));
        }
    }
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
