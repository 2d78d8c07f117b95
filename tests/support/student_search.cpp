#include "support/student_search.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <queue>
#include <random>
#include <set>
#include <tuple>

namespace sokoscope::test {
namespace {

class StudentSearch {
public:
    StudentSearch(const Level& level, const Student& student)
        : level_(level),
          board_(level.board),
          style_(student),
          bug_(student.bug),
          random_(student.seed) {}

    StudentRun run() {
        Node start{.player = level_.start.player};
        for (const Cell box : level_.start.boxes) {
            start.boxes.emplace_back(
                box, style_.metric == Metric::cost ? level_.start.weight_at(box) : 0);
        }
        if (bug_ != Bug::start_unmarked) {
            best_[key_of(start)] = 0;
        }
        add(start);
        for (std::size_t lines = 0; !frontier_.empty();) {
            const Node node = nodes_[std::get<2>(frontier_.top())];
            frontier_.pop();
            if (is_stale(node)) {
                continue;
            }
            if (is_goal(node)) {
                return finish(node);
            }
            if (++lines > style_.most_lines) {
                return {text_ + "...\n"};
            }
            closed_[key_of(node)] = node.g;
            print(node);
            for (const Node& next : successors(node)) {
                if (is_pruned(next) || is_known(next)) {
                    continue;
                }
                if ((style_.goal_on_storing || bug_ == Bug::goal_test_too_early) && is_goal(next)) {
                    return finish(next);
                }
                add(next);
            }
        }
        return {text_};
    }

private:
    using Box = std::pair<Cell, BoxWeight>;
    using Key = std::pair<int, std::vector<Box>>;

    struct Node {
        Cell player = 0;
        std::vector<Box> boxes;  // Each keeps its place.
        std::string path;
        int g = 0;
        int length = 0;
        Cell pushed_to = 0;
    };

    bool minds_g() const {
        return style_.algorithm == Algorithm::ucs || style_.algorithm == Algorithm::astar;
    }
    static bool has_box(const Node& node, int cell) {
        return std::ranges::count(node.boxes, cell, &Box::first) > 0;
    }
    bool wall(int cell, Direction side) const { return board_.is_wall(cell + board_.offset(side)); }

    Position position_of(Node node) const {
        std::ranges::sort(node.boxes);
        Position position{node.player};
        for (const auto& [cell, weight] : node.boxes) {
            position.boxes.push_back(cell);
            position.weights.push_back(weight);
        }
        position.weights.resize(style_.metric == Metric::cost ? level_.start.weights.size() : 0);
        return position;
    }

    // The shortest walk to each cell of the region.
    std::map<Cell, std::string> walks(const Node& node) const {
        std::map<Cell, std::string> found{{node.player, ""}};
        for (std::queue<Cell> cells({node.player}); !cells.empty(); cells.pop()) {
            for (const Direction direction : all_directions) {
                const Cell next = board_.neighbour(cells.front(), direction);
                if (!board_.is_wall(next) && !has_box(node, next) &&
                    found.emplace(next, found[cells.front()] + letter_of(direction)).second) {
                    cells.push(next);
                }
            }
        }
        return found;
    }

    Key key_of(const Node& node) const {
        const bool by_region =
            style_.metric == Metric::pushes && bug_ != Bug::key_with_exact_player;
        Key key{by_region ? walks(node).begin()->first : node.player, node.boxes};
        int sum = 0;
        for (auto& [cell, weight] : key.second) {
            weight = bug_ == Bug::key_without_weights ? 0 : weight;
            sum += board_.x_of(cell) + board_.y_of(cell);
        }
        if (bug_ != Bug::key_with_box_order) {
            std::ranges::sort(key.second);
        }
        switch (bug_) {
            case Bug::key_without_player: return {0, key.second};
            case Bug::key_without_boxes: return {key.first, {}};
            case Bug::key_of_sums: return {key.first + 1000 * sum, {}};
            default: return key;
        }
    }

    std::optional<Node> step(Node node, Direction direction) const {
        const Cell from = node.player;
        node.player = board_.neighbour(from, direction);
        node.pushed_to = 0;
        if (board_.is_wall(node.player) ||
            (bug_ == Bug::direction_missing && direction == Direction::up)) {
            return std::nullopt;
        }
        int cost = style_.metric == Metric::pushes ? 0 : 1;
        if (const auto box = std::ranges::find(node.boxes, node.player, &Box::first);
            box != node.boxes.end()) {
            node.pushed_to = board_.neighbour(node.player, direction);
            const bool off_board = board_.x_of(node.pushed_to) < 0 ||
                                   board_.y_of(node.pushed_to) < 0 ||
                                   board_.x_of(node.pushed_to) >= board_.width() ||
                                   board_.y_of(node.pushed_to) >= board_.height();
            if ((board_.is_wall(node.pushed_to) && (bug_ != Bug::box_into_wall || off_board)) ||
                (has_box(node, node.pushed_to) && bug_ != Bug::box_into_box) ||
                (bug_ == Bug::box_stays_on_goal && board_.is_goal(node.player))) {
                return std::nullopt;
            }
            box->first = node.pushed_to;
            cost = 1 + box->second;
        }
        node.path += letter_of(direction, node.pushed_to != 0 && style_.prints_capitals);
        node.length += cost;
        node.g += style_.algorithm == Algorithm::bfs || bug_ == Bug::weights_ignored ? 1 : cost;
        return node;
    }

    std::vector<Node> successors(const Node& node) {
        const bool by_pushes = style_.metric == Metric::pushes;
        std::vector<Node> result;
        for (const auto& [cell, walk] :
             by_pushes ? walks(node) : std::map<Cell, std::string>{{node.player, ""}}) {
            Node there = node;
            there.player = cell;
            there.path += walk;
            for (const Direction direction : all_directions) {
                const std::optional<Node> next = step(there, direction);
                if (next && (!by_pushes || next->pushed_to != 0)) {
                    result.push_back(*next);
                } else if (bug_ == Bug::break_at_blocked_step &&
                           has_box(node, board_.neighbour(cell, direction))) {
                    break;
                }
            }
        }
        for (std::size_t place = 1; style_.seed != 0 && place < result.size(); ++place) {
            std::swap(result[place], result[random_() % (place + 1)]);
        }
        return result;
    }

    bool is_pruned(const Node& node) const {
        if (style_.prunes && style_.prunes(position_of(node))) {
            return true;
        }
        const Cell box = node.pushed_to;
        if (box == 0 || !board_.is_floor(box)) {
            return false;
        }
        using enum Direction;
        const int walls = static_cast<int>(
            std::ranges::count_if(all_directions, [&](Direction side) { return wall(box, side); }));
        const auto solid = [&](int cell) { return board_.is_wall(cell) || has_box(node, cell); };
        bool in_square = false;
        for (const int dy : {board_.offset(up), board_.offset(down)}) {
            for (const int dx : {-1, 1}) {
                in_square =
                    in_square || (solid(box + dx) && solid(box + dy) && solid(box + dx + dy) &&
                                  (has_box(node, box + dx) || has_box(node, box + dy) ||
                                   has_box(node, box + dx + dy)));
            }
        }
        switch (bug_) {
            case Bug::corner_on_goal:
                return (wall(box, up) || wall(box, down)) && (wall(box, left) || wall(box, right));
            case Bug::two_walls: return walls >= 2 && !board_.is_goal(box);
            case Bug::two_walls_even_on_goal: return walls >= 2;
            case Bug::wall_as_dead: return walls >= 1 && !board_.is_goal(box);
            case Bug::box_as_wall:
                return !board_.is_goal(box) && (solid(box - 1) || solid(box + 1)) &&
                       (solid(box + board_.offset(up)) || solid(box + board_.offset(down)));
            case Bug::frozen_on_goals: return in_square;
            case Bug::neighbours_frozen:
                return !board_.is_goal(box) &&
                       std::ranges::any_of(all_directions, [&](Direction side) {
                           return has_box(node, board_.neighbour(box, side));
                       });
            default: return false;
        }
    }

    bool is_known(const Node& node) {
        const Key key = key_of(node);
        if (bug_ == Bug::no_visited_set) {
            return false;
        }
        if (bug_ == Bug::visited_too_late || (style_.marks_on_taking && !minds_g()) ||
            (bug_ == Bug::no_reopening && closed_.contains(key))) {
            return closed_.contains(key);
        }
        const auto [best, is_new] = best_.emplace(key, node.g);
        if (!is_new && (!minds_g() || bug_ == Bug::first_path_kept || node.g >= best->second)) {
            return true;
        }
        best->second = node.g;
        return false;
    }

    bool is_stale(const Node& node) {
        if (bug_ == Bug::visited_too_late || bug_ == Bug::no_visited_set ||
            bug_ == Bug::start_unmarked) {
            return false;
        }
        return minds_g() ? node.g > best_[key_of(node)] : closed_.contains(key_of(node));
    }

    bool is_goal(const Node& node) const {
        const auto placed =
            std::ranges::count_if(node.boxes, [&](Box box) { return board_.is_goal(box.first); });
        return bug_ == Bug::goal_test_of_one_box ? placed > 0 : placed == board_.boxes_to_place();
    }

    double h_of(const Node& node) const {
        if (style_.h) {
            return style_.h(position_of(node));
        }
        const auto distance = [&](Cell a, Cell b) {
            return std::abs(board_.x_of(a) - board_.x_of(b)) +
                   std::abs(board_.y_of(a) - board_.y_of(b));
        };
        const std::vector<Cell>& goals = board_.floor_goals();
        int h = 0;
        for (std::size_t index = 0;
             index < node.boxes.size() && !goals.empty() && !board_.has_spare_boxes(); ++index) {
            const Cell box = node.boxes[index].first;
            const Cell goal =
                bug_ == Bug::h_pairs_in_order
                    ? goals[index]
                    : std::ranges::min(goals, {}, [&](Cell cell) { return distance(box, cell); });
            h += distance(box, goal) +
                 (bug_ == Bug::h_walks_to_every_box ? distance(box, node.player) - 1 : 0);
        }
        return bug_ == Bug::h_doubled ? 2 * h : h;
    }

    void add(const Node& node) {
        const auto age = static_cast<double>(nodes_.size());
        double rank = node.g;
        double tie = style_.seed == 0 ? age : static_cast<double>(random_() % 1000);
        if (bug_ == Bug::stack_for_queue ||
            (style_.algorithm == Algorithm::dfs && bug_ != Bug::queue_for_stack)) {
            rank = -age;
        } else if (style_.algorithm == Algorithm::dfs) {
            rank = age;
        } else if (style_.algorithm == Algorithm::greedy || bug_ == Bug::g_ignored) {
            rank = h_of(node);
        } else if (style_.algorithm == Algorithm::astar && bug_ != Bug::h_ignored) {
            rank += h_of(node);
        }
        frontier_.emplace(rank, tie, nodes_.size());
        nodes_.push_back(node);
    }

    void print(const Node& node) {
        const bool has_h = style_.prints_h && (style_.algorithm == Algorithm::astar ||
                                               style_.algorithm == Algorithm::greedy);
        const std::string h = has_h ? fmt::format("h={:.2f}", h_of(node)) : "";
        if (!style_.prints_boards) {
            text_ += (node.path.empty() ? "-" : node.path) + (has_h ? " " : "") + h + "\n";
            return;
        }
        Grid grid = to_grid(board_, position_of(node));
        for (const auto& [cell, weight] : node.boxes) {
            grid.at(board_.x_of(cell), board_.y_of(cell)).wall = false;
        }
        std::string rows = grid.to_symbols();
        // A row of bare floor would read as a blank line.
        std::ranges::replace(rows, ' ', '-');
        text_ += rows + h + (has_h ? "\n\n" : "\n");
    }

    StudentRun finish(const Node& goal) {
        if (style_.prints_goal) {
            print(goal);
        }
        return {text_, goal.length};
    }

    const Level& level_;
    const Board& board_;
    const Student& style_;
    Bug bug_;
    std::mt19937 random_;
    std::vector<Node> nodes_;
    using Ticket = std::tuple<double, double, std::size_t>;
    std::priority_queue<Ticket, std::vector<Ticket>, std::greater<>> frontier_;
    std::map<Key, int> best_;
    std::map<Key, int> closed_;
    std::string text_;
};

}  // namespace

StudentRun run_student(const Level& level, const Student& student) {
    return StudentSearch(level, student).run();
}

}  // namespace sokoscope::test
