#include <gtest/gtest.h>

#include <numeric>
#include <random>
#include <set>

#include "solver/board/macro_moves.h"
#include "solver/guide/assignment.h"
#include "solver/guide/planner.h"
#include "solver/rig.h"
#include "solver/store/round_robin_queue.h"
#include "support/every_position.h"
#include "support/examples.h"

namespace sokoscope::solver {
namespace {

Situation situation_of(const Maze& maze, const Position& position) {
    Bitboard boxes = maze.no_cells();
    Cell player = 0;
    for (const Cell cell : maze.floor()) {
        if (position.has_box(maze.level_cell(cell))) {
            boxes.add(cell);
        }
        player = maze.level_cell(cell) == position.player ? cell : player;
    }
    return maze.situation(boxes, player);
}

Level scattered_level(int width, int height, std::uint32_t seed) {
    std::mt19937 random(seed);
    Grid grid(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const auto roll = random() % 10;
            grid.at(x, y) = {.wall = roll < 2, .goal = roll == 2, .box = roll == 3};
        }
    }
    grid.at(width / 2, height / 2) = {.player = true};
    grid.at(0, 0) = {.goal = true, .box = true};
    return Level(grid);
}

TEST(Maze, FloodsLikeAWalkAtEveryWidth) {
    for (int width = 2; width <= max_board_side; ++width) {
        const Level level = scattered_level(width, width % 16 == 0 ? max_board_side : 9, width);
        const Maze maze(level);
        std::vector<Cell> flooded;
        for (const Situation start = maze.start(); const Cell cell : start.reach) {
            flooded.push_back(maze.level_cell(cell));
        }
        std::vector<Cell> walked = player_region(level.board, level.start);
        std::ranges::sort(walked);
        ASSERT_EQ(flooded, walked) << width;
    }
}

TEST(MacroMoves, ArePlayableAndKnowTheRegionsThatTheyLeave) {
    int checked = 0;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        Rig rig(scattered_level(9, 8, seed));
        const MoveGenerator generator(
            rig.maze, seed % 2 == 0 ? SearchDirection::forward : SearchDirection::backward);
        MacroMoveFinder finder(generator, rig.meter);
        finder.set(rig.maze.start());
        for (const Cell box : rig.maze.start_boxes()) {
            for (const MacroMove& macro_move : finder.of(box)) {
                Situation situation = rig.maze.start();
                for (const BoxMove box_move : finder.box_moves_of(macro_move)) {
                    ASSERT_TRUE(generator.can_move(situation, box_move));
                    situation = generator.after(situation, box_move);
                }
                ASSERT_EQ(macro_move.regions, rig.maze.count_regions(situation.boxes));
                for (const Side side : all_sides) {
                    ASSERT_EQ((macro_move.linked_sides >> side & 1) != 0,
                              situation.reach.has(macro_move.to + rig.maze.offset(side)));
                }
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 1000);
}

int cheapest_permutation(const DistanceTable& table, const Situation& situation) {
    std::vector<int> columns(table.columns());
    std::iota(columns.begin(), columns.end(), 0);
    int least = unreachable;
    do {
        int sum = 0;
        for (int index = 0; const Cell box : situation.boxes) {
            sum += table.row_for_player(box, situation.reach.first())[columns[index++]];
        }
        least = std::min(least, sum);
    } while (std::ranges::next_permutation(columns).found);
    return least;
}

TEST(Assignment, IsTheCheapestPermutationBeforeAndAfterEveryMacroMove) {
    for_random_levels(300, [](const Level& level) {
        Rig rig(level);
        const DirectionTables& tables = rig.context.tables(SearchDirection::forward);
        Assignment assignment(rig.maze, tables.distances, rig.meter);
        MacroMoveFinder finder(tables.generator, rig.meter);
        Situation situation = rig.maze.start();
        for (int round = 0; round < 4; ++round) {
            ASSERT_EQ(assignment.bound(situation.boxes, situation.reach.first()),
                      cheapest_permutation(tables.distances, situation));
            finder.set(situation);
            Situation next = situation;
            for (const Cell box : situation.boxes) {
                assignment.lift(box);
                for (const MacroMove& macro_move : finder.of(box)) {
                    next = rig.maze.after(situation, box, macro_move.to, macro_move.side);
                    ASSERT_EQ(assignment.bound_with_box_at(macro_move.to, macro_move.side),
                              cheapest_permutation(tables.distances, next));
                }
            }
            situation = next;
        }
    });
}

TEST(Pruner, NeverCondemnsAPositionThatCanBeSolved) {
    SolveCounters caught;
    for_random_levels(120, [&](const Level& level) {
        Rig rig(level);
        Pruner& pruner = rig.context.tables(SearchDirection::forward).pruner;
        for (const test::KnownPosition& known : test::every_position(level)) {
            if (const auto rule = pruner.broken_rule(situation_of(rig.maze, known.position), {})) {
                ASSERT_FALSE(known.is_winnable)
                    << to_grid(level.board, known.position).to_symbols();
                ++(caught.*rule);
            }
        }
    });
    EXPECT_GT(caught.pruned_by_freeze, 0);
    EXPECT_GT(caught.pruned_by_matching, 0);
    EXPECT_GT(caught.pruned_by_corral, 0);
}

TEST(Pruner, CloseExaminationFindsMoreAndIsNeverWrong) {
    int found = 0;
    for_random_levels(120, [&](const Level& level) {
        Rig rig(level);
        Pruner& pruner = rig.context.tables(SearchDirection::forward).pruner;
        for (const test::KnownPosition& known : test::every_position(level)) {
            const Situation situation = situation_of(rig.maze, known.position);
            if (rig.maze.level_cell(situation.reach.first()) == known.position.player &&
                pruner.broken_rule(situation, {}) == nullptr &&
                pruner.examine_closely(situation, 200) == SubsetSearch::Finding::dead) {
                ASSERT_FALSE(known.is_winnable)
                    << to_grid(level.board, known.position).to_symbols();
                ++found;
            }
        }
    });
    EXPECT_GT(found, 0);
}

TEST(RoundRobinQueue, GivesEachLaneOneTurnInARoundAndTheBestLaneFirst) {
    RoundRobinQueue queue(3, std::pmr::get_default_resource());
    queue.push(0, 5, 100);
    queue.push(0, 1, 101);
    queue.push(0, 2, 102);
    queue.push(1, 9, 103);
    std::vector<StoredStateId> order{queue.pop()};
    queue.push(2, 7, 104);
    queue.push(0, 0, 105);
    while (!queue.empty()) {
        order.push_back(queue.pop());
    }
    EXPECT_EQ(order, (std::vector<StoredStateId>{101, 104, 103, 105, 102, 100}));
}

TEST(RoundRobinQueue, TakesTheBestStatesOfAllLanesBetweenTwoRounds) {
    constexpr int lanes = 5;
    RoundRobinQueue queue(lanes, std::pmr::get_default_resource());
    // Each state is numbered by its score, and lane 0 has the six best.
    for (int lane = 0; lane < lanes; ++lane) {
        for (int place = 0; place < 6; ++place) {
            queue.push(lane, 10 * lane + place, 10 * lane + place);
        }
    }
    std::vector<StoredStateId> order;
    while (!queue.empty()) {
        order.push_back(queue.pop());
    }
    EXPECT_EQ(std::set(order.begin(), order.end()).size(), 30U);
    order.resize(10);
    EXPECT_EQ(order, (std::vector<StoredStateId>{0, 10, 20, 30, 40, 1, 2, 3, 11, 21}));
}

TEST(Planner, FillsADeadEndFromTheBack) {
    Rig rig(
        test::level_of("       ####\n"
                       "@$ $ $  ...\n"
                       "       ####"));
    const DirectionTables& pulling = rig.context.tables(SearchDirection::backward);
    Planner planner(pulling.generator, pulling.distances, rig.maze.goals(),
                    rig.maze.final_players(), {}, rig.meter);
    ASSERT_TRUE(planner.run(10'000'000));
    std::vector<int> columns;
    for (const Placement& step : planner.steps()) {
        columns.push_back(rig.level.board.x_of(rig.maze.level_cell(step.to)));
    }
    EXPECT_EQ(columns, (std::vector{10, 9, 8}));
}

}  // namespace
}  // namespace sokoscope::solver
