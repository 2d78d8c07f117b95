// Iterative deepening and bidirectional search. Their counts are checked in counting_test.cpp.

#include <gmock/gmock.h>

#include "search/cases.h"
#include "support/examples.h"
#include "support/random_level.h"

namespace sokoscope::test {
namespace {

Search run_to_end(const Level& level, const SearchOptions& options,
                  const MakeAuthor& author = make_own_search, const Limits& limits = {}) {
    Search search(level, options, limits, author);
    search.advance();
    return search;
}

std::vector<std::int64_t> bounds_of(const Record& search) {
    std::vector<std::int64_t> bounds;
    for (const Round& round : search.rounds()) {
        bounds.push_back(round.bound);
    }
    return bounds;
}

TEST(Rounds, EachSearchProvesTheOptimumOrThatThereIsNone) {
    int solved = 0;
    int unsolvable = 0;
    for (std::uint32_t seed = 0; seed < 360; ++seed) {
        const Level level = with_weights(random_level(seed, 5, 2), seed);
        SearchOptions options = random_options(seed);
        options.algorithm = all_algorithms[all_algorithms.size() - 1 - seed % 3];
        options.keep_duplicates = seed % 5 == 0;
        const Search truth = run_to_end(level, {Algorithm::ucs, options.metric, RuleSet::none()});
        const Search search = run_to_end(level, options, make_own_search, {.expansions = 20'000});
        if (!is_verdict(search.status())) {
            continue;
        }
        ASSERT_EQ(search.status(), truth.status()) << seed;
        ++(search.goal() ? solved : unsolvable);
        if (search.goal() && finds_shortest(options)) {
            const int optimum = truth.g(truth.goal().value());
            ASSERT_EQ(length_of(search.solution().value(), options.metric), optimum) << seed;
            ASSERT_TRUE(search.rounds().empty() || search.rounds().back().bound == optimum) << seed;
        }
    }
    EXPECT_GT(solved, 50);
    EXPECT_GT(unsolvable, 50);
}

TEST(Deepening, RaisesItsBoundToTheOptimum) {
    EXPECT_THAT(bounds_of(run_to_end(one_box_example(), {Algorithm::ids, Metric::pushes})),
                testing::ElementsAre(1, 2, 3));
    EXPECT_THAT(bounds_of(run_to_end(one_box_example(), {Algorithm::idastar, Metric::pushes})),
                testing::ElementsAre(3));
}

TEST(Deepening, WithAVisitedSetExpandsEachStateOnceInARound) {
    const Search bfs = run_to_end(seven_box_example(), {});
    const Search ids = run_to_end(seven_box_example(), {Algorithm::ids});
    std::uint64_t within_bound = 0;
    for (std::size_t round = 1; round < ids.rounds().size(); ++round) {
        within_bound += bfs.layers()[round - 1];
        ASSERT_EQ(ids.rounds()[round].began_at - ids.rounds()[round - 1].began_at, within_bound);
    }
    EXPECT_EQ(ids.solution().value().moves, 34);
}

TEST(Deepening, CountsTheSameWhenItKeepsNoPast) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const Level level = with_weights(random_level(seed), seed);
        SearchOptions options = random_options(seed);
        options.algorithm = seed % 2 == 0 ? Algorithm::ids : Algorithm::idastar;
        const Limits limits{.expansions = 2000};
        const Search watched = run_to_end(level, options, make_own_search, limits);
        const Search unwatched = run_to_end(level, options, make_unwatched_search, limits);
        Counters counters = unwatched.counters();
        counters.depth = watched.counters().depth;
        ASSERT_EQ(counts_of(counters), counts_of(watched.counters())) << seed;
        ASSERT_EQ(counters.starts, watched.counters().starts) << seed;
        ASSERT_EQ(counters.held, watched.counters().held) << seed;
        ASSERT_EQ(unwatched.layers(), watched.layers()) << seed;
        ASSERT_EQ(unwatched.solution().value_or(Replay{}).lurd,
                  watched.solution().value_or(Replay{}).lurd);
    }
}

TEST(Deepening, WithNoVisitedSetStaysInLittleMemory) {
    const Search search =
        run_to_end(seven_box_example(), {.algorithm = Algorithm::ids, .keep_duplicates = true},
                   make_unwatched_search, {.expansions = 1'000'000, .memory_bytes = 1 << 20});
    EXPECT_EQ(search.status(), Status::expansion_limit);
    EXPECT_LT(search.counters().held, 100U);
}

TEST(Bidirectional, StoresFewerStatesThanBfs) {
    const SearchOptions unpruned{.rules = RuleSet::none()};
    const Search search = run_to_end(
        seven_box_example(), {.algorithm = Algorithm::bidirectional, .rules = unpruned.rules});
    EXPECT_EQ(search.solution().value().moves, 34);
    EXPECT_EQ(search.path(search.goal().value()).size(), 35U);
    EXPECT_LT(10 * search.counters().visited,
              run_to_end(seven_box_example(), unpruned).counters().visited);
}

TEST(Bidirectional, IsBfsWhereTheGoalsAreTooManyToList) {
    const Level level = level_of("@ $ .     \n  $ $ $ $ \n  $ $ $   \n          \n          ");
    const Search search = run_to_end(level, {Algorithm::bidirectional});
    EXPECT_FALSE(search.has_two_waves());
    EXPECT_EQ(counts_of(search.counters()), counts_of(run_to_end(level, {}).counters()));
}

}  // namespace
}  // namespace sokoscope::test
