#include "classroom/mistakes/mutations.h"

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include "classroom/dead_grid.h"
#include "classroom/mistakes/false_heuristics.h"
#include "classroom/mistakes/false_rules.h"
#include "deadlock/corners.h"
#include "deadlock/squares.h"
#include "search/heuristic.h"

namespace sokoscope {
namespace {

std::uint64_t mixed_key(std::uint64_t key, const std::vector<Cell>& cells) {
    for (const Cell cell : cells) {
        key = (key + 1) * 0x9E3779B97F4A7C15 + cell;
    }
    return key;
}

// The board as a reader sees it that drops the goal under a box or under the player.
Board misread_board(const Level& level, bool under_box, bool under_player) {
    Grid grid = to_grid(level.board, level.start);
    for (int place = 0; place < grid.width() * grid.height(); ++place) {
        Tile& tile = grid.at(place % grid.width(), place / grid.width());
        tile.goal = tile.goal && !(tile.box && under_box) && !(tile.player && under_player);
    }
    return Board(grid);
}

bool follows_a_blocked_move(const SearchNode& node, const DirectionOrder& order,
                            bool at_walls_too) {
    return std::any_of(order.begin(), std::ranges::find(order, node.direction),
                       [&](Direction earlier) {
                           const Cell ahead = node.board().neighbour(node.before.player, earlier);
                           const Cell beyond = node.board().neighbour(ahead, earlier);
                           return node.before.has_box(ahead)
                                      ? node.board().is_wall(beyond) || node.before.has_box(beyond)
                                      : at_walls_too && node.board().is_wall(ahead);
                       });
}

enum class SoundRule : std::uint8_t { none, corners, wall_runs, squares };

std::vector<bool> dead_cells_by(SoundRule rule, const Board& board) {
    std::vector<bool> dead = corners_and_wall_runs(board);
    for (const Cell cell : board.floor_cells()) {
        dead[cell] = rule == SoundRule::squares   ? !board.is_goal(cell)
                     : rule == SoundRule::corners ? dead[cell] && lies_in_corner(board, cell)
                                                  : dead[cell] && rule == SoundRule::wall_runs;
    }
    for (const Pull& pull :
         rule == SoundRule::squares ? pulls_from_goals(board) : std::vector<Pull>{}) {
        dead[pull.to] = false;
    }
    return dead;
}

class MutationList {
public:
    explicit MutationList(const Assignment& assignment) : set_(assignment) {
        add_moves();
        add_blocked_squares();
        add_rules();
        add_readers();
        add_goal_tests();
        add_heuristics();
        if (assignment.deepens) {
            add_visited("visited-in-deepening", 0, Program::Visited::first_path_kept);
            add_keys_with_box_order();
            return;
        }
        if (!assignment.keep_duplicates) {
            add_visited_sets();
            add_keys();
        }
        add_frontiers();
    }

    std::vector<Mutation> take() { return std::move(list_); }

private:
    using Part = Mutation::Part;
    using Node = const SearchNode&;

    void add(std::string_view name, Part part, int rarity,
             std::function<void(Program&, const Level&)> apply) {
        if (cause_named(name) == nullptr) {
            throw std::logic_error("no cause is named " + std::string(name));
        }
        list_.push_back({cause_named(name), part, rarity, std::move(apply)});
    }
    template <typename Member, typename Value>
    void add_setting(std::string_view name, Part part, int rarity, Member Program::* member,
                     Value value) {
        add(name, part, rarity, [=](Program& program, const Level&) { program.*member = value; });
    }
    void add_refusal(std::string_view name, Part part, int rarity, const Program::Test& test) {
        add(name, part, rarity,
            [=](Program& program, const Level&) { program.refusals.push_back(test); });
    }
    void add_visited(std::string_view name, int rarity, Program::Visited visited) {
        add_setting(name, Part::visited, rarity, &Program::visited, visited);
    }
    void add_key(std::string_view name, int rarity, std::uint64_t (*key)(Node)) {
        add_setting(name, Part::key, rarity, &Program::key, key);
    }
    void add_order(std::string_view name, int rarity, double (*priority)(const Ranks&)) {
        add_setting(name, Part::frontier, rarity, &Program::priority, priority);
    }

    void add_moves() {
        add_setting("box-into-box", Part::moves, 0, &Program::allows, IllegalMove::box_into_box);
        add_setting("box-into-wall", Part::moves, 0, &Program::allows, IllegalMove::box_into_wall);
        add_setting("walk-into-wall", Part::moves, 0, &Program::allows, IllegalMove::into_wall);
        for (const Direction missing : all_directions) {
            add_refusal("direction-missing", Part::moves, 1,
                        [=](Node node) { return node.direction == missing; });
        }
        add_refusal("box-stays-on-goal", Part::moves, 0, [](Node node) {
            return node.pushed_to != 0 && node.board().is_goal(node.position.player);
        });
        add_refusal("no-push-back", Part::moves, 1, [](Node node) {
            const auto to_goal = [&](Cell box) {
                return manhattan_to_nearest(node.board(), box, node.board().floor_goals());
            };
            return node.pushed_to != 0 && to_goal(node.pushed_to) > to_goal(node.position.player);
        });
        if (set_.metric == Metric::pushes) {
            return;
        }
        add_refusal("no-step-back", Part::moves, 1, [](Node node) {
            return node.depth > 1 && node.direction == opposite(node.direction_before);
        });
        for (const char* letters : {"udlr", "lrud", "urdl", "rldu", "rdlu", "durl"}) {
            for (const bool at_walls_too : {false, true}) {
                add_refusal("stops-at-blocked-move", Part::moves, 1,
                            [=, order = *parse_order(letters)](Node node) {
                                return follows_a_blocked_move(node, order, at_walls_too);
                            });
            }
        }
    }

    // These come of testing a square's symbol in the level's text.
    void add_blocked_squares() {
        for (const bool box_too : {false, true}) {
            add_refusal("start-blocks-player", Part::moves, 1, [=](Node node) {
                return node.position.player == node.level->start.player ||
                       (box_too && node.pushed_to == node.level->start.player);
            });
        }
        add_refusal("box-start-is-wall", Part::moves, 1, [](Node node) {
            return node.level->start.has_box(node.pushed_to != 0 ? node.pushed_to
                                                                 : node.position.player);
        });
        add_refusal("goal-blocks-player", Part::moves, 1, [](Node node) {
            return node.pushed_to == 0 && node.board().is_goal(node.position.player);
        });
        add_refusal("edge-is-wall", Part::moves, 1, [](Node node) {
            const Cell cell = node.pushed_to != 0 ? node.pushed_to : node.position.player;
            return node.board().x_of(cell) % std::max(1, node.board().width() - 1) == 0 ||
                   node.board().y_of(cell) % std::max(1, node.board().height() - 1) == 0;
        });
    }

    // A program tests the box that it has pushed, or every box after a push, or every box of a
    // state that it has just printed.
    void add_rules() {
        for (const FalseRule& rule : false_rules()) {
            const auto catches_any = [&rule](Node node, const Position& position) {
                return std::ranges::any_of(position.boxes, [&](Cell box) {
                    return rule.catches(node.board(), position, box);
                });
            };
            add_refusal(rule.name, Part::rule, rule.rarity, [&rule](Node node) {
                return node.pushed_to != 0 &&
                       rule.catches(node.board(), node.position, node.pushed_to);
            });
            add_refusal(rule.name, Part::rule, rule.rarity, [=](Node node) {
                return node.pushed_to != 0 && catches_any(node, node.position);
            });
            add_refusal(rule.name, Part::rule, rule.rarity,
                        [=](Node node) { return catches_any(node, node.position); });
            add_refusal(rule.name, Part::rule, rule.rarity + 1,
                        [=](Node node) { return catches_any(node, node.before); });
        }
    }

    // A lost goal spoils the goal test, and any deadlock rule that would be sound without it.
    void add_readers() {
        for (int form = 0; form < 3 * 2 * 4; ++form) {
            add("reader-loses-goals", Part::goal, 0, [form](Program& program, const Level& level) {
                const auto board = std::make_shared<const Board>(
                    misread_board(level, form % 3 != 0, form % 3 != 1));
                const std::size_t to_place =
                    form / 3 % 2 == 0 ? level.start.boxes.size() : board->floor_goals().size();
                program.is_goal = [board, to_place](Node node) {
                    return std::cmp_greater_equal(boxes_on_goals(*board, node.position), to_place);
                };
                program.refusals.emplace_back(
                    [dead = dead_cells_by(static_cast<SoundRule>(form / 6), *board)](Node node) {
                        return dead[node.pushed_to];
                    });
            });
        }
    }

    void add_goal_tests() {
        const auto add_test = [&](std::string_view name, int rarity, bool (*test)(Node)) {
            add_setting(name, Part::goal, rarity, &Program::is_goal, test);
        };
        add_test("goal-of-one-box", 0,
                 [](Node node) { return boxes_on_goals(node.board(), node.position) > 0; });
        add_test("goal-of-one-box", 1,
                 [](Node node) { return node.board().is_goal(node.pushed_to); });
        add_test("goal-of-one-box", 1,
                 [](Node node) { return node.board().is_goal(node.listed_boxes.front()); });
        add_test("goal-of-one-box", 1,
                 [](Node node) { return node.board().is_goal(node.listed_boxes.back()); });
        add_test("goal-in-order", 0,
                 [](Node node) { return node.listed_boxes == node.board().floor_goals(); });
        add_test("goal-never-seen", 1, [](Node) { return false; });
        if (set_.minds_costs()) {
            add_setting("goal-test-too-early", Part::goal, 0, &Program::tests_goal_early, true);
        }
    }

    void add_heuristics() {
        if (!set_.needs_admissible_h() && !(set_.uses_h() && set_.heuristic)) {
            return;
        }
        for (const FalseHeuristic& formula : false_heuristics()) {
            add(formula.name, Part::heuristic, 0, [&formula](Program& program, const Level&) {
                program.h = formula.value;
                program.has_any_h = true;
            });
        }
    }

    void add_visited_sets() {
        using enum Program::Visited;
        add_setting("start-unmarked", Part::start, 0, &Program::start_unmarked, true);
        add_setting("visited-not-cleared", Part::start, 0, &Program::remembers_earlier_cases, true);
        add_visited("visited-too-late", 0, too_late);
        add_visited("no-visited-set", 1, none);
        if (set_.minds_costs()) {
            add_visited("first-path-kept", 0, first_path_kept);
            add_visited("frontier-not-updated", 1, first_rank_kept);
        }
        if (set_.algorithm == Algorithm::astar) {
            add_visited("no-reopening", 0, never_reopens);
        } else if (set_.algorithm == Algorithm::dfs) {
            add_visited("reopens-needlessly", 1, always_reopens);
        }
    }

    void add_keys_with_box_order() {
        for (const bool goes_last : {false, true}) {
            add("key-with-box-order", Part::key, 0, [=](Program& program, const Level&) {
                program.key = [](Node node) { return mixed_key(node.state, node.listed_boxes); };
                program.moved_box_goes_last = goes_last;
            });
        }
    }

    void add_keys() {
        add_key("key-without-player", 0,
                [](Node node) { return mixed_key(0, node.position.boxes); });
        add_key("key-without-boxes", 0,
                [](Node node) { return mixed_key(node.position.player, {}); });
        add_key("key-with-one-box", 1, [](Node node) {
            return mixed_key(node.position.player, {node.listed_boxes.front()});
        });
        add_key("key-with-one-box", 1, [](Node node) {
            return mixed_key(node.position.player, {node.listed_boxes.back()});
        });
        add_key("key-collides", 1, [](Node node) {
            Cell sum = 0;
            for (const Cell box : node.position.boxes) {
                sum += node.board().x_of(box) + node.board().y_of(box);
            }
            return mixed_key(node.position.player, {sum});
        });
        add_key("key-collides", 1, [](Node node) {
            Cell sum = 0;
            for (const Cell box : node.position.boxes) {
                sum += box;
            }
            return mixed_key(node.position.player, {sum});
        });
        add_key("key-collides", 1, [](Node node) {
            std::vector<Cell> pieces = node.position.boxes;
            pieces.insert(std::ranges::lower_bound(pieces, node.position.player),
                          node.position.player);
            return mixed_key(0, pieces);
        });
        add_keys_with_box_order();
        add_key("key-with-history", 1,
                [](Node node) { return mixed_key(node.state, {static_cast<Cell>(node.depth)}); });
        add_key("key-with-history", 1, [](Node node) {
            return mixed_key(node.state,
                             {static_cast<Cell>(node.depth == 0 ? 4 : index_of(node.direction))});
        });
        if (set_.metric == Metric::pushes) {
            add_key("key-with-exact-player", 0,
                    [](Node node) { return mixed_key(node.state, {node.position.player}); });
        } else if (set_.metric == Metric::cost) {
            add_key("key-without-weights", 0,
                    [](Node node) { return mixed_key(node.position.player, node.position.boxes); });
        }
    }

    void add_frontiers() {
        using By = const Ranks&;
        if (set_.algorithm == Algorithm::dfs) {
            add_order("queue-for-stack", 0, [](By ranks) { return ranks.g; });
            return;
        }
        add_order("stack-for-queue", set_.algorithm == Algorithm::bfs ? 0 : 1,
                  [](By ranks) { return -ranks.age; });
        if (set_.algorithm == Algorithm::ucs) {
            add_order("reversed-heap", 0, [](By ranks) { return -ranks.g; });

        } else if (set_.algorithm == Algorithm::greedy) {
            add_order("reversed-heap", 0, [](By ranks) { return -ranks.h; });
            add_order("g-added", 0, [](By ranks) { return ranks.g + ranks.h; });
            add_order("queue-for-heap", 1, [](By ranks) { return ranks.g; });
            add_order("h-of-parent", 1, [](By ranks) { return ranks.parent_h; });
        } else if (set_.algorithm == Algorithm::astar) {
            add_order("reversed-heap", 0, [](By ranks) { return -ranks.g - ranks.h; });
            add_order("h-ignored", 1, [](By ranks) { return ranks.g; });
            add_order("g-ignored", 0, [](By ranks) { return ranks.h; });

            add_order("h-of-parent", 1, [](By ranks) { return ranks.g + ranks.parent_h; });
            for (const auto visited :
                 {Program::Visited::right, Program::Visited::first_path_kept}) {
                add("f-for-g", Part::frontier, 0, [visited](Program& program, const Level&) {
                    program.adds_h_to_g = true;
                    program.visited = std::max(program.visited, visited);
                });
            }
        }
        // Where every move costs the same, these change nothing.
        if (set_.minds_costs() && (set_.metric == Metric::cost || set_.costs != EdgeCosts{})) {
            add_order("g-of-parent", 1, [](By ranks) { return ranks.parent_g + ranks.h; });
            add_setting(
                "weights-ignored", Part::frontier, 0, &Program::edge_cost,
                +[](int, bool) { return 1; });
            add_setting(
                "push-without-step", Part::frontier, 1, &Program::edge_cost,
                +[](int cost, bool pushes) { return pushes ? std::max(cost - 1, 0) : cost; });
        }
    }

    const Assignment& set_;
    std::vector<Mutation> list_;
};

}  // namespace

std::vector<Mutation> mutations_for(const Assignment& assignment) {
    return MutationList(assignment).take();
}

Program program_of(const Mutant& mutant, const Level& level) {
    Program program;
    for (const Mutation* mutation : mutant) {
        mutation->apply(program, level);
    }
    return program;
}

}  // namespace sokoscope
