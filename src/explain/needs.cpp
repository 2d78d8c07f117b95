#include "explain/needs.h"

#include <algorithm>
#include <array>
#include <set>

#include "explain/culprits.h"
#include "solver/prune/frozen.h"
#include "solver/store/bucket_queue.h"

namespace sokoscope {
namespace solver {
namespace {

constexpr Work work_for_a_ban = 40'000'000;

// Goes first where the boxes are nearest to goals, since most bans can be kept, and that shows it
// soonest. It prunes only by dead squares and frozen boxes, which lose under any ban.
class BannedSearch {
public:
    BannedSearch(const Level& level, const Ban& ban, Meter& meter)
        : ban_(ban),
          meter_(meter),
          maze_(level),
          generator_(maze_, SearchDirection::forward, meter),
          to_goal_(maze_, Obstacles(maze_), SearchDirection::forward, maze_.goals(), meter),
          table_(maze_, StateTable::Holds::whole_positions, meter),
          open_(meter.memory()) {}

    Status run() {
        add(maze_.start(), ban_.is_for_one ? maze_.maze_cell(ban_.centre) : Cell{0}, true);
        while (!open_.empty() && meter_.work() < work_for_a_ban) {
            const Node node = open_.pop();
            const auto [boxes, player] = table_[node.state];
            if (maze_.is_solved(boxes)) {
                return Status::solved;
            }
            expand(node, maze_.situation(boxes, player));
        }
        return open_.empty() ? Status::unsolvable : Status::expansion_limit;
    }

private:
    struct Node {
        StoredStateId state = no_state;
        Cell bound = 0;  // Where the one box that is bound stands.
        bool is_unmoved = true;

        auto operator<=>(const Node&) const = default;
    };

    void add(const Situation& situation, Cell bound, bool is_unmoved) {
        meter_.charge(2 * work_to_visit(maze_.word_count()));
        const Node node{table_.insert(situation).id, bound, is_unmoved};
        if (seen_.insert(node).second) {
            int distance = 0;
            for (const Cell box : situation.boxes) {
                distance += std::min(to_goal_.from(box), maze_.cell_count());
            }
            open_.push(distance, node);
        }
    }

    void expand(const Node& node, const Situation& situation) {
        if (maze_.spare_boxes() == 0 &&
            !frozen_part(generator_, situation, meter_).boxes.within(maze_.goals())) {
            return;
        }
        for (const Side side : all_sides) {
            for (const Cell box : generator_.movable(situation, side)) {
                const Cell to = box + generator_.travel(side);
                const bool is_bound = box == node.bound;
                if ((!is_bound && ban_.is_for_one) ||
                    !ban_.forbids(maze_.level_cell(box), maze_.level_cell(to), node.is_unmoved)) {
                    add(generator_.after(situation, {box, side}), is_bound ? to : node.bound,
                        node.is_unmoved && !is_bound);
                }
            }
        }
    }

    const Ban& ban_;
    Meter& meter_;
    Maze maze_;
    MoveGenerator generator_;
    LoneBoxDistances to_goal_;
    StateTable table_;
    std::set<Node> seen_;
    BucketQueue<int, Node> open_;
};

}  // namespace
}  // namespace solver

bool must_break(const Level& level, const Ban& ban, const std::stop_token& stop) try {
    solver::Supervisor supervisor({.stop = stop}, level.start);
    solver::Meter meter(supervisor, false);
    if (level.board.has_spare_boxes()) {
        return solver::BannedSearch(level, ban, meter).run() == Status::unsolvable;
    }
    const std::vector<Cell> boxes = boxes_outward_from(level, std::array{ban.centre});
    Status status = Status::solved;
    for (std::size_t size = level.board.outside_boxes().size() + 1;
         status == Status::solved && size <= boxes.size(); ++size) {
        status =
            solver::BannedSearch(with_only(level, std::span(boxes).first(size)), ban, meter).run();
    }
    return status == Status::unsolvable;
} catch (const solver::Halt&) {
    return false;
}

}  // namespace sokoscope
