#include "solver/rejoin.h"

#include <algorithm>
#include <utility>

#include "core/replay.h"
#include "solver/prune/frozen.h"
#include "solver/store/bucket_queue.h"

namespace sokoscope {
namespace solver {
namespace {

// A best-first search for any position of a known line. Besides single pushes, it has one long
// move: to go on with the line for as long as that works, leaving out the pushes of boxes that are
// not there. So a player who only did things in another order need not take anything back.
class WayBack {
public:
    WayBack(const Maze& maze, std::vector<BoxMove> line, Meter& meter)
        : maze_(maze),
          generator_(maze, SearchDirection::forward, meter),
          meter_(meter),
          line_(std::move(line)),
          boxes_at_(meter.memory(), maze.word_count()),
          table_(maze, StateTable::Holds::whole_positions, meter),
          open_(meter.memory()) {
        Situation situation = maze.start();
        for (std::size_t place = 0; place <= line_.size(); ++place) {
            boxes_at_.append(situation.boxes.words());
            const StoredStateId id = table_.insert(situation).id;
            last_place_of_.resize(table_.size());
            last_place_of_[id] = place;
            situation =
                place < line_.size() ? generator_.after(situation, line_[place]) : situation;
        }
    }

    std::optional<std::vector<BoxMove>> from(const Situation& start, Work budget) {
        const Work deadline = meter_.work() + budget;
        for (const std::size_t place : nearest_places(start.boxes)) {
            add(start, {.place = place}, true);
        }
        while (!found_ && !open_.empty() && meter_.work() < deadline) {
            expand(open_.pop());
        }
        if (!found_) {
            return std::nullopt;
        }
        std::vector<BoxMove> pushes(line_.begin() + std::ptrdiff_t(found_->place), line_.end());
        for (const Node* node = &*found_;; node = &nodes_[node->parent]) {
            pushes.insert(pushes.begin(), node->pushes.begin(), node->pushes.end());
            if (node->parent == no_state) {
                return pushes;
            }
        }
    }

private:
    // A box that stands where the line has it is seldom worth a push.
    static constexpr int cost_of_disturbing = 3;
    static constexpr int cost_of_a_stray_box = 3;

    struct Node {
        std::size_t place = 0;  // How many pushes of the line it counts as having made.
        int cost = 0;
        std::uint32_t parent = no_state;
        std::vector<BoxMove> pushes;  // Those that lead here from the parent.
        StoredStateId state = no_state;
    };

    Bitboard strays(const Bitboard& boxes, std::size_t place) const {
        return boxes - Bitboard(boxes_at_.record(place));
    }

    // The places on the line with the fewest boxes elsewhere: the first and last of each stretch.
    std::vector<std::size_t> nearest_places(const Bitboard& boxes) const {
        std::vector<int> counts;
        for (std::size_t place = 0; place <= line_.size(); ++place) {
            counts.push_back(strays(boxes, place).count());
        }
        const int fewest = std::ranges::min(counts);
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < counts.size(); ++place) {
            if (counts[place] == fewest &&
                (places.empty() || place == line_.size() || counts[place + 1] != fewest)) {
                places.push_back(place);
            }
        }
        return places;
    }

    void add(const Situation& situation, Node node, bool even_if_known = false) {
        meter_.charge(work_to_visit(maze_.word_count()));
        const auto [id, is_new] = table_.insert(situation);
        node.state = id;
        if (id < last_place_of_.size() || maze_.is_solved(situation.boxes)) {
            node.place = id < last_place_of_.size() ? last_place_of_[id] : line_.size();
            if (!found_ ||
                node.place + found_->pushes.size() > found_->place + node.pushes.size()) {
                found_ = std::move(node);
            }
        } else if (is_new || even_if_known) {
            open_.push(
                node.cost + cost_of_a_stray_box * strays(situation.boxes, node.place).count(),
                static_cast<std::uint32_t>(nodes_.size()));
            nodes_.push_back(std::move(node));
        }
    }

    void expand(std::uint32_t index) {
        const std::size_t place = nodes_[index].place;
        const int cost = nodes_[index].cost;
        const auto [boxes, player] = table_[nodes_[index].state];
        const Situation situation = maze_.situation(boxes, player);
        if (maze_.spare_boxes() == 0 &&
            !frozen_part(generator_, situation, meter_).boxes.within(maze_.goals())) {
            return;
        }
        go_on_with_line(situation, {place, cost, index});
        const Bitboard astray = strays(boxes, place);
        for (const Side side : all_sides) {
            for (const Cell box : generator_.movable(situation, side)) {
                add(generator_.after(situation, {box, side}),
                    {place,
                     cost + (astray.has(box) ? 1 : cost_of_disturbing),
                     index,
                     {{box, side}}});
            }
        }
    }

    // Stops when it is back on the line, or before the box that is blocked.
    void go_on_with_line(Situation situation, Node node) {
        Situation at_rest = situation;
        std::size_t pushes_at_rest = 0;
        Cell moving = 0;
        for (std::size_t place = node.place; place < line_.size(); ++place) {
            const BoxMove push = line_[place];
            if (push.box != moving) {
                at_rest = situation;
                pushes_at_rest = node.pushes.size();
                node.place = place;
            }
            moving = push.box + generator_.travel(push.side);
            if (situation.boxes.has(push.box)) {
                if (!generator_.can_move(situation, push)) {
                    break;
                }
                meter_.charge(work_to_visit(maze_.word_count()));
                situation = generator_.after(situation, push);
                node.pushes.push_back(push);
            }
            if (strays(situation.boxes, place + 1).empty() || place + 1 == line_.size()) {
                node.place = place + 1;
                add(situation, std::move(node));
                return;
            }
        }
        node.pushes.resize(pushes_at_rest);
        add(at_rest, std::move(node));
    }

    const Maze& maze_;
    MoveGenerator generator_;
    Meter& meter_;
    std::vector<BoxMove> line_;
    Records<Word> boxes_at_;                  // After each number of the line's pushes.
    StateTable table_;                        // It starts with the positions of the line,
    std::vector<std::size_t> last_place_of_;  // and this has an entry for each of those.
    std::vector<Node> nodes_;
    BucketQueue<int, std::uint32_t> open_;
    std::optional<Node> found_;
};

}  // namespace
}  // namespace solver

std::optional<std::vector<Push>> rejoin(const Level& level, std::span<const Push> solution,
                                        const Position& position, int effort,
                                        const std::stop_token& stop) try {
    using namespace solver;
    constexpr Work work_per_effort = 1'000'000;
    Supervisor supervisor({.stop = stop}, position);
    Meter meter(supervisor, false);
    // Both mazes have the same floor, and so number their cells alike.
    const Maze maze(level);
    const Level here = level.starting_at(position);
    const auto found = WayBack(maze, maze.maze_pushes(solution), meter)
                           .from(Maze(here).start(), work_per_effort * effort);
    if (!found) {
        return std::nullopt;
    }
    std::vector<Push> pushes = maze.level_pushes(*found);
    const std::optional<Route> route = route_through(here, pushes);
    return route && replay(here, *route).solved ? std::optional(std::move(pushes)) : std::nullopt;
} catch (const solver::Halt&) {
    return std::nullopt;
}

}  // namespace sokoscope
