#include "search/search.h"

#include <gtest/gtest.h>

#include <cmath>
#include <sstream>

#include "deadlock/detector.h"
#include "formats/moves.h"
#include "formats/read.h"
#include "support/cavepacker.h"
#include "support/every_position.h"
#include "support/examples.h"
#include "support/reference.h"
#include "support/scratch_folder.h"

namespace sokoscope::test {
namespace {

Level reference_level(const std::string& name) {
    if (name.ends_with(".sok")) {
        return cavepacker_level(name);
    }
    return name == "seven-box example" ? seven_box_example() : one_box_example();
}

TEST(WatchedSearch, BfsLayersMatchTheReference) {
    const auto rows = reference_table("bfs-layers.tsv");
    ASSERT_EQ(rows.size(), 48U);
    for (const auto& row : rows) {
        SCOPED_TRACE(row[0] + " " + row[1] + " " + row[2]);
        Search search(reference_level(row[0]), {.metric = parse_metric(row[1]).value(),
                                                .rules = parse_rules(row[2]).value()});
        search.advance();
        const int goal_depth = search.depth(search.goal().value());
        std::string layers;
        for (int depth = 0; depth < goal_depth; ++depth) {
            layers += (depth == 0 ? "" : ",") + std::to_string(search.layer(depth).states);
        }
        EXPECT_EQ(goal_depth, std::stoi(row[3]));
        EXPECT_EQ(layers, row[4]);
    }
}

TEST(WatchedSearch, AnswersTheOneBoxCases) {
    std::istringstream answers(contents_of(source_path("tests/data/onebox-answers.txt")));
    const Collection cases = read_file(source_path("tests/data/onebox-cases.txt"));
    ASSERT_EQ(cases.entries.size(), 20U);
    for (const Entry& entry : cases.entries) {
        int answer = 0;
        answers >> answer;
        Search search{Level(entry.grid)};
        search.advance();
        EXPECT_TRUE(is_verdict(search.status()));
        EXPECT_EQ(search.goal() ? search.solution()->moves : -1, answer) << "line " << entry.line;
    }
}

// The levels that need more expansions than these are left to the benchmark.
void expect_microban_optima(const SearchOptions& options, std::uint64_t expansions, int at_least) {
    const bool by_moves = options.metric == Metric::moves;
    int checked = 0;
    for (const auto& [file, moves, pushes] : microban_optima()) {
        const std::optional<int> optimum = by_moves ? moves : pushes;
        if (!optimum) {
            continue;
        }
        Search search(cavepacker_level(file), options, {.expansions = expansions});
        search.advance();
        if (is_verdict(search.status())) {
            const Replay solution = search.solution().value();
            EXPECT_EQ(by_moves ? solution.moves : solution.pushes, optimum) << file;
            ++checked;
        }
    }
    EXPECT_GE(checked, at_least);
}

TEST(WatchedSearch, BfsFindsTheOptimaOfMicroban) {
    expect_microban_optima({.metric = Metric::moves}, 2'000'000, 137);
    expect_microban_optima({.metric = Metric::pushes}, 50'000, 135);
}

TEST(WatchedSearch, AStarWithEveryRuleFindsTheOptimaOfMicroban) {
    expect_microban_optima({Algorithm::astar, Metric::moves, RuleSet::all()}, 100'000, 120);
    expect_microban_optima({Algorithm::astar, Metric::pushes, RuleSet::all()}, 5'000, 129);
}

// Real levels have rooms and doors, which random ones seldom do.
TEST(DeadlockRules, CallNoWinnablePositionOfASmallLevelLost) {
    int levels = 0;
    for (const std::filesystem::path& file : cavepacker_files("microban")) {
        const Level level = cavepacker_level(file);
        if (std::pow(level.board.floor_cells().size(), level.start.boxes.size()) > 60'000) {
            continue;
        }
        ++levels;
        DeadlockDetector detector(level.board);
        for (const KnownPosition& known : every_position(level)) {
            ASSERT_FALSE(known.is_winnable && detector.check_position(known.position))
                << to_grid(level.board, known.position).to_symbols();
        }
    }
    EXPECT_GT(levels, 80);
}

TEST(DeadlockRules, CallNoPositionOfAKnownSolutionLost) {
    int solutions = 0;
    for (const std::filesystem::path& file : cavepacker_files("")) {
        const auto saved = std::filesystem::path(file).replace_extension(".sol");
        if (!std::filesystem::exists(saved)) {
            continue;
        }
        const Level level(read_file(file).entries.at(0).grid);
        DeadlockDetector detector(level.board);
        Position position = level.start;
        ASSERT_FALSE(detector.check_position(position)) << file;
        // A walk changes nothing that a rule looks at.
        for (const Direction direction : read_moves(contents_of(saved))) {
            if (take_step(level.board, position, direction) == Step::push) {
                const Cell box = level.board.neighbour(position.player, direction);
                ASSERT_FALSE(detector.check_push(position, box) ||
                             detector.check_position(position))
                    << file << "\n"
                    << to_grid(level.board, position).to_symbols();
            }
        }
        ASSERT_TRUE(is_solved(level.board, position)) << file;
        ++solutions;
    }
    EXPECT_EQ(solutions, 1011);
}

}  // namespace
}  // namespace sokoscope::test
