#include "solver/solve.h"

#include <algorithm>
#include <map>
#include <queue>
#include <tuple>

#include "core/replay.h"
#include "core/walk.h"

namespace sokoscope {
namespace {

constexpr int no_distance = 1'000'000;

// Breadth-first distances from the seeds, stepping wherever `may_step` allows.
template <typename MayStep>
std::vector<int> distances_from(const Board& board, std::vector<Cell> queue, MayStep may_step) {
    std::vector<int> distance(board.cell_count(), no_distance);
    for (const Cell seed : queue) {
        distance[seed] = 0;
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Direction direction : all_directions) {
            const Cell cell = board.neighbour(queue[next], direction);
            if (board.is_floor(cell) && distance[cell] == no_distance &&
                may_step(cell, direction)) {
                distance[cell] = distance[queue[next]] + 1;
                queue.push_back(cell);
            }
        }
    }
    return distance;
}

// A* over pushes, bounded by each box's distance to its nearest goal.
class NearestGoalSearch {
public:
    NearestGoalSearch(const Level& level, Aim aim)
        : board_(level.board),
          by_moves_(aim == Aim::fewest_moves),
          weight_(aim == Aim::any ? 4 : 1),
          to_goal_(distances_from(board_, board_.floor_goals(), [&](Cell cell, Direction way) {
              return board_.is_floor(board_.neighbour(cell, way));
          })) {
        add({level.start});
    }

    Status expand(SolveCounters& counters) {
        if (open_.empty()) {
            return Status::unsolvable;
        }
        current_ = std::get<2>(open_.top());
        open_.pop();
        const Node node = nodes_[current_];
        if (is_solved(board_, node.position)) {
            return Status::solved;
        }
        const auto walk = distances_from(board_, {node.position.player}, [&](Cell cell, Direction) {
            return !node.position.has_box(cell);
        });
        const Cell region =
            std::ranges::find_if(walk, [](int d) { return d != no_distance; }) - walk.begin();
        ++counters.expanded;
        if (!closed_.try_emplace({by_moves_ ? node.position.player : region, node.position.boxes})
                 .second) {
            return Status::running;
        }
        for (const Cell box : node.position.boxes) {
            for (const Direction direction : all_directions) {
                Node child{node.position, current_, {box, direction}};
                child.position.player = board_.neighbour(box, opposite(direction));
                const int steps = walk[child.position.player];
                child.cost = node.cost + 1 + (by_moves_ ? steps : 0);
                if (steps != no_distance &&
                    take_step(board_, child.position, direction) == Step::push) {
                    ++(add(child) ? counters.visited : counters.pruned_by_matching);
                }
            }
        }
        return Status::running;
    }

    const Position& current() const { return nodes_[current_].position; }
    std::size_t bytes() const { return nodes_.size() * (200 + 4 * current().boxes.size()); }

    std::vector<Push> pushes() const {
        std::vector<Push> pushes;
        for (std::size_t node = current_; node != 0; node = nodes_[node].parent) {
            pushes.push_back(nodes_[node].push);
        }
        std::ranges::reverse(pushes);
        return pushes;
    }

private:
    struct Node {
        Position position;
        std::size_t parent = 0;
        Push push;
        int cost = 0;
    };
    using Entry = std::tuple<long, long, std::size_t>;

    bool add(const Node& node) {
        long bound = 0;
        for (const Cell box : node.position.boxes) {
            bound += board_.has_spare_boxes() ? 0 : to_goal_[box];
        }
        if (bound >= no_distance && !nodes_.empty()) {
            return false;
        }
        open_.emplace(node.cost + weight_ * bound, bound, nodes_.size());
        nodes_.push_back(node);
        return true;
    }

    const Board& board_;
    bool by_moves_;
    int weight_;
    std::vector<int> to_goal_;
    std::vector<Node> nodes_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    std::map<std::pair<Cell, std::vector<Cell>>, bool> closed_;
    std::size_t current_ = 0;
};

}  // namespace

SolveResult solve(const Level& level, const SolveOptions& options) {
    if (options.aim == Aim::fewest_moves_if_easy) {
        SolveOptions attempt = options;
        attempt.aim = Aim::fewest_moves;
        attempt.limits.expansions =
            std::min<std::uint64_t>(options.limits.expansions.value_or(UINT64_MAX), 200'000);
        SolveResult result = solve(level, attempt);
        attempt.aim = Aim::any;
        attempt.limits = options.limits;
        return result.status == Status::expansion_limit ? solve(level, attempt) : result;
    }
    const auto started = Clock::now();
    SolveResult result{.engine = "A* search"};
    NearestGoalSearch search(level, options.aim);
    double reported = 0;
    while ((result.status = search.expand(result.counters)) == Status::running) {
        result.seconds = std::chrono::duration<double>(Clock::now() - started).count();
        result.peak_memory_bytes = search.bytes();
        if (options.stop.stop_requested()) {
            result.status = Status::cancelled;
        } else if (options.limits.seconds && result.seconds >= *options.limits.seconds) {
            result.status = Status::time_limit;
        } else if (result.counters.expanded >= options.limits.expansions.value_or(UINT64_MAX)) {
            result.status = Status::expansion_limit;
        } else if (search.bytes() > options.limits.memory_bytes) {
            result.status = Status::memory_limit;
        }
        if (result.status != Status::running) {
            return result;
        }
        if (options.on_progress && result.seconds > reported + 0.1) {
            reported = result.seconds;
            options.on_progress(
                {result.counters, reported, search.bytes(), result.engine, search.current()});
        }
    }
    if (result.status == Status::solved) {
        result.route = route_through(level, search.pushes()).value();
        const Replay played = replay(level, result.route);
        result.moves = played.moves;
        result.pushes = played.pushes;
        if (options.aim != Aim::any) {
            result.optimal = options.aim == Aim::fewest_moves ? Metric::moves : Metric::pushes;
        }
    }
    return result;
}

}  // namespace sokoscope
