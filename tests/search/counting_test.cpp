#include <gmock/gmock.h>

#include "search/cases.h"
#include "search/plain_search.h"
#include "support/examples.h"
#include "support/random_level.h"
#include "support/textbook_bfs.h"

namespace sokoscope::test {
namespace {

Search finished(const Level& level, const SearchOptions& options = {}, const Limits& limits = {}) {
    Search search(level, options, limits);
    search.advance();
    return search;
}

TEST(SevenBoxExample, CountsAfter4027Expansions) {
    Search search(seven_box_example());
    EXPECT_EQ(search.advance(4027), 4027U);
    // Expanded, generated, visited, frontier, duplicates, depth, and pruned by each rule.
    EXPECT_THAT(counts_of(search.counters()),
                testing::ElementsAre(4027, 10524, 5006, 979, 5105, 23, 387, 27, 0, 0, 0));
    EXPECT_EQ(search.pushes_refused()[search.level().board.cell_at(3, 3)], 140U);
    EXPECT_EQ(search.pushes_refused()[search.level().board.cell_at(4, 1)], 27U);

    const std::vector<Successor> successors = search.explain(4027).successors;
    ASSERT_EQ(successors.size(), 4U);
    EXPECT_EQ(successors[0].fate, Fate::duplicate);
    EXPECT_EQ(successors[0].state, 3238U);
    EXPECT_EQ(successors[1].fate, Fate::blocked);
    EXPECT_EQ(successors[2].fate, Fate::stored);
    EXPECT_EQ(successors[2].state, 5005U);
    EXPECT_EQ(successors[3].evidence.value().rule, Rule::corners);
}

TEST(SevenBoxExample, Optima) {
    const Level level = seven_box_example();
    EXPECT_EQ(finished(level, {.order = parse_order("durl").value()}).solution().value().lurd,
              replay(level, route_of("rurrddddldruuuulllrdrdrddlldlluudr")).lurd);
    for (const Algorithm algorithm :
         {Algorithm::bfs, Algorithm::astar, Algorithm::idastar, Algorithm::bidirectional}) {
        EXPECT_EQ(finished(level, {algorithm, Metric::moves}).solution().value().moves, 34);
        EXPECT_EQ(finished(level, {algorithm, Metric::pushes}).solution().value().pushes, 12);
    }
}

// These may fall when a rule learns to catch more. They must never change by accident.
TEST(SevenBoxExample, CountsWithEveryRule) {
    const Counters counters = finished(seven_box_example(), {.rules = RuleSet::all()}).counters();
    EXPECT_EQ(counters.visited, 7117U);
    EXPECT_EQ(counters.pruned_by(Rule::freeze), 252U);
    EXPECT_EQ(counters.pruned_by(Rule::matching), 55U);
    EXPECT_EQ(counters.pruned_by(Rule::corral), 338U);
}

TEST(OneBoxExample, TakesElevenMoves) {
    EXPECT_EQ(finished(one_box_example()).solution().value().moves, 11);
}

TEST(Counting, ASolvedStartIsNotExpanded) {
    for (const Algorithm algorithm : all_algorithms) {
        const Search search = finished(level_of("@* "), {algorithm});
        EXPECT_EQ(search.solution().value().lurd, "");
        EXPECT_EQ(search.counters().expanded, 0U);
        EXPECT_EQ(search.counters().visited, 1U);
    }
}

TEST(Counting, NoRuleTestsTheStart) {
    const Search search = finished(level_of("$@ ."), {.rules = RuleSet::all()});
    EXPECT_EQ(search.status(), Status::unsolvable);
    EXPECT_EQ(search.counters().expanded, 3U);
}

TEST(Counting, BoxesOffTheFloorNeedNoSearch) {
    for (const Algorithm algorithm : all_algorithms) {
        EXPECT_EQ(finished(level_of("@ #$."), {algorithm}).status(), Status::unsolvable);
        EXPECT_EQ(finished(level_of("@ #*"), {algorithm}).status(), Status::solved);
    }
}

TEST(Counting, AgreesWithTheTextbook) {
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        const Level level = random_level(seed, 5);
        const TextbookResult expected = textbook_bfs(to_grid(level.board, level.start));
        const Search search = finished(level, {.rules = RuleSet::none()});
        ASSERT_EQ(search.status(), expected.solution ? Status::solved : Status::unsolvable) << seed;
        ASSERT_EQ(search.solution().value_or(Replay{}).lurd, expected.solution.value_or(""))
            << seed;
        ASSERT_EQ(search.counters().visited, expected.visited) << seed;
    }
}

void expect_as_plain(const Search& search, const PlainSearch& expected) {
    ASSERT_EQ(counts_of(search.counters()), counts_of(expected.counters));
    ASSERT_EQ(search.goal(), expected.goal);
    ASSERT_EQ(search.frontier(SIZE_MAX), expected.frontier);
    std::vector<std::uint64_t> layers;
    for (StateId state = 0; state < expected.nodes.size(); ++state) {
        const PlainSearch::Node& node = expected.nodes[state];
        ASSERT_EQ(search.position(state), node.position);
        ASSERT_EQ(search.parent(state).value_or(0), node.parent);
        ASSERT_EQ(search.depth(state), node.depth);
        ASSERT_EQ(search.g(state), node.g);
        layers.resize(std::max<std::size_t>(layers.size(), node.depth + 1));
        ++layers[node.depth];
    }
    ASSERT_EQ(search.layers(), layers);
}

TEST(Counting, EverySearchAgreesWithThePlainOne) {
    constexpr std::uint64_t budget = 150;
    for (std::uint32_t seed = 0; seed < 1200 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        // The larger boards keep their boxes as a list, the smaller as bits.
        const Level level = with_weights(random_level(seed, seed % 4 == 0 ? 14 : 6), seed);
        expect_as_plain(finished(level, random_options(seed), {.expansions = budget}),
                        PlainSearch(level, random_options(seed), budget));
    }
}

TEST(Counting, AShorterPathReplacesDepthAndParent) {
    for (const auto& [level, options, expansions] : rerouting_cases()) {
        const PlainSearch expected(level, options, expansions + 20);
        EXPECT_GT(expected.shorter_paths, 0);
        expect_as_plain(finished(level, options, {.expansions = expansions + 20}), expected);
    }
}

TEST(Counting, GoingBackInTimeGivesTheCostsOfThatTime) {
    for (const auto& [level, options, expansions] : rerouting_cases()) {
        Search search = finished(level, options, {.expansions = expansions + 20});
        search.seek(expansions - 1);
        expect_as_plain(search, PlainSearch(level, options, expansions - 1));
    }
}

TEST(Counting, AllAlgorithmsGiveOneVerdictAndAStarTheOptimum) {
    for (std::uint32_t seed = 0; seed < 500; ++seed) {
        const Level level = with_weights(random_level(seed), seed);
        SearchOptions options = random_options(seed);
        options.keep_duplicates = false;
        options.algorithm = all_algorithms[seed % 5];  // The others are in rounds_test.cpp.
        const Search search = finished(level, options);
        const Search ucs = finished(level, {Algorithm::ucs, options.metric});
        ASSERT_EQ(search.status(), ucs.status()) << seed;
        if (const auto solution = search.solution(); solution && finds_shortest(options)) {
            ASSERT_EQ(length_of(*solution, options.metric), ucs.g(*ucs.goal())) << seed;
        }
    }
}

TEST(Heuristic, FindsTheCheapestMatchingWhateverCameBefore) {
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        const Level level = with_weights(random_level(seed, 8, 5), seed);
        const auto matching = make_heuristic(HeuristicKind::matching, level);
        std::mt19937 random(seed);
        Position position = level.start;
        const std::vector<Cell>& floor = level.board.floor_cells();
        for (int jump = 0; jump < 20 && !position.boxes.empty(); ++jump) {
            ASSERT_EQ(
                matching->value_of(position),
                plain_estimate(HeuristicKind::matching, level.board, position).value_or(infinite_h))
                << seed;
            position = jump % 4 == 3 ? level.start : position;
            if (const Cell to = floor[random() % floor.size()]; !position.has_box(to)) {
                position.move_box(position.boxes[random() % position.boxes.size()], to);
            }
        }
    }
}

TEST(Slicing, ChangesNoCount) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const Level level = random_level(seed);
        const Limits limits{.expansions = 3000, .memory_bytes = seed % 2 == 0 ? 20'000U : 1U << 30};
        const Search whole = finished(level, random_options(seed), limits);
        Search sliced(level, random_options(seed), limits);
        std::mt19937 random(seed);
        while (sliced.status() == Status::running) {
            const auto deadline = random() % 2 == 0 ? Clock::time_point{} : Search::no_deadline;
            const std::uint64_t count = 1 + random() % 400;
            const std::uint64_t made = sliced.advance(count, deadline);
            ASSERT_TRUE(made >= 1 && made <= count);
        }
        ASSERT_EQ(sliced.status(), whole.status()) << seed;
        ASSERT_EQ(counts_of(sliced.counters()), counts_of(whole.counters())) << seed;
        ASSERT_EQ(sliced.layers(), whole.layers()) << seed;
    }
}

TEST(Limits, EachStopsTheSearchAndIsNamed) {
    const Level level = seven_box_example();
    const SearchOptions endless{.keep_duplicates = true};
    for (const std::uint64_t expansions : {0, 1, 777}) {
        const Search search = finished(level, endless, {.expansions = expansions});
        EXPECT_EQ(search.status(), Status::expansion_limit);
        EXPECT_EQ(search.counters().expanded, expansions);
    }
    EXPECT_EQ(finished(level, endless, {.seconds = 0.001}).status(), Status::time_limit);

    constexpr std::size_t bytes = 2 << 20;
    Search search = finished(level, endless, {.memory_bytes = bytes});
    EXPECT_EQ(search.status(), Status::memory_limit);
    EXPECT_NEAR(search.counters().memory_bytes, bytes, bytes / 50.0);
    EXPECT_EQ(search.counters().duplicates, 0U);
    EXPECT_FALSE(search.solution());
    EXPECT_EQ(search.advance(), 0U);
}

TEST(Limits, AVerdictOnTheLastAllowedExpansionStands) {
    const std::uint64_t needed = finished(one_box_example()).counters().expanded;
    EXPECT_EQ(finished(one_box_example(), {}, {.expansions = needed}).status(), Status::solved);
}

TEST(Limits, APassedDeadlineEndsTheSliceAndNotTheSearch) {
    Search search(seven_box_example());
    EXPECT_LT(search.advance(Search::unbounded, Clock::now()), 1000U);
    EXPECT_EQ(search.status(), Status::running);
}

// Every box is one push from a goal of its own.
Level crowded_level(int side) {
    Grid grid(side, side);
    grid.at(0, 0).player = true;
    for (int y = 2; y + 2 < side; y += 3) {
        for (int x = 1; x + 1 < side; x += 2) {
            grid.at(x, y).box = true;
            grid.at(x, y + 1).goal = true;
        }
    }
    return Level(grid);
}

TEST(Limits, ALongExpansionPausesAndShowsNothingUntilItIsDone) {
    const Level level = crowded_level(24);
    const SearchOptions options{Algorithm::astar, Metric::pushes};
    Search sliced(level, options, {.expansions = 2});
    const std::vector<std::uint64_t> at_start = counts_of(sliced.counters());
    int slices = 0;
    for (; sliced.advance(1, {}) == 0; ++slices) {
        ASSERT_EQ(counts_of(sliced.counters()), at_start);
        ASSERT_THAT(sliced.frontier(9), testing::ElementsAre(0));
        ASSERT_EQ(sliced.layers().size(), 1U);
    }
    EXPECT_GT(slices, 100);
    EXPECT_EQ(sliced.h(0), level.start.boxes.size());
    sliced.advance();
    EXPECT_EQ(counts_of(sliced.counters()),
              counts_of(finished(level, options, {.expansions = 2}).counters()));
}

TEST(Limits, TheFirstHeuristicValueCountsTowardsThem) {
    const Level level = crowded_level(128);
    const Search hurried = finished(level, {Algorithm::greedy}, {.seconds = 1e-9});
    EXPECT_EQ(hurried.status(), Status::time_limit);
    EXPECT_EQ(hurried.h(0), std::nullopt);

    constexpr std::size_t bytes = 1 << 20;
    const Search cramped = finished(level, {Algorithm::greedy}, {.memory_bytes = bytes});
    EXPECT_EQ(cramped.status(), Status::memory_limit);
    EXPECT_EQ(cramped.counters().expanded, 0U);
    EXPECT_NEAR(cramped.counters().memory_bytes, bytes, bytes / 20.0);
}

TEST(Options, NamesRoundTripAndNonsenseIsRejected) {
    for (const Algorithm algorithm : all_algorithms) {
        EXPECT_EQ(parse_algorithm(name_of(algorithm)), algorithm);
    }
    EXPECT_EQ(parse_metric("pushes"), Metric::pushes);
    EXPECT_EQ(name_of(parse_order("rldu").value()), "rldu");
    EXPECT_FALSE(parse_algorithm("auto"));
    EXPECT_FALSE(parse_metric("any"));
    for (const char* text : {"", "udl", "udll", "udlrr", "udlx"}) {
        EXPECT_FALSE(parse_order(text)) << text;
    }
}

}  // namespace
}  // namespace sokoscope::test
