#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>

#include "atlas/colouring.h"
#include "core/plain.h"
#include "host/serialize.h"
#include "search/search.h"
#include "support/examples.h"
#include "support/random_level.h"

namespace sokoscope::test {
namespace {

std::shared_ptr<StateMap> map_of(const SurveySpace& space) {
    return answer(space);
}

bool can_be_won(const Level& level, const Position& position) {
    Search search(level.starting_at(position), {.rules = RuleSet::none()});
    search.advance();
    return search.status() == Status::solved;
}

TEST(Survey, CoversTheSevenBoxesToTheRingOfTheirGoal) {
    const StateMap map = std::move(*map_of({seven_box_example()}));
    EXPECT_EQ(map.coverage(), "All 577,863 states within 34 moves");
    ASSERT_TRUE(map.goal);
    EXPECT_EQ(map.route(*map.goal).size(), 34);
    EXPECT_TRUE(is_solved(map.level.board, replay(map.level, map.route(*map.goal)).end));
}

TEST(Survey, KeepsOnlyWholeRingsWithinItsBudget) {
    Search bfs(seven_box_example(), {.rules = RuleSet::none()});
    bfs.advance(20'000);
    const StateMap map = std::move(*map_of({.level = seven_box_example(), .budget = {10'000}}));
    const RadialTree& tree = map.tree;
    EXPECT_EQ(map.extent, Extent::to_budget);
    for (int ring = 0; ring <= tree.last_ring(); ++ring) {
        EXPECT_EQ(tree.ring(ring).size(), bfs.layer(ring).states);
    }
    EXPECT_LE(tree.size(), 10'000);
    EXPECT_GT(tree.size() + bfs.layer(tree.last_ring() + 1).states, 10'000);
}

TEST(Survey, SurvivesTheJourneyFromAWorker) {
    const SurveySpace space{one_box_example()};
    host::Serialized packed;
    host::serialize(answer(space), packed);
    std::string_view bytes = packed.bytes;
    const StateMap map = std::move(*host::deserialize<std::shared_ptr<StateMap>>(bytes));
    EXPECT_EQ(map.tree.angles, answer(space)->tree.angles);
    EXPECT_EQ(map.find(map.position(map.tree.size() - 1)), map.tree.size() - 1);
}

TEST(Survey, FindsEachStateAndKnowsWhichCanBeWon) {
    int doomed = 0;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        const StateMap map = std::move(
            *map_of({random_level(seed, 5, 2), seed % 2 == 0 ? Metric::moves : Metric::pushes}));
        ASSERT_EQ(map.extent, Extent::whole);
        for (MapId state = 0; state < map.tree.size(); state += 1 + map.tree.size() / 40) {
            const Position position = map.position(state);
            ASSERT_EQ(map.find(position), state) << seed;
            ASSERT_EQ(replay(map.level, map.route(state)).end, position) << seed;
            ASSERT_EQ(map.can_win[state] != 0, can_be_won(map.level, position)) << seed;
            doomed += map.can_win[state] == 0 ? 1 : 0;
        }
    }
    EXPECT_GT(doomed, 0);
}

TEST(RadialTree, GivesEachSubtreeAWedgeInProportionToItsLeaves) {
    RadialTree tree{.parents = {0, 0, 0, 1, 1, 1}, .ring_starts = {0, 1, 3, 6}};
    tree.lay_out();
    EXPECT_DOUBLE_EQ(tree.turn_of(1), 0.375);
    EXPECT_DOUBLE_EQ(tree.turn_of(2), 0.875);
    EXPECT_DOUBLE_EQ(tree.turn_of(3), 0.125);
    EXPECT_EQ(tree.count_behind(0), 5);
    EXPECT_EQ(tree.count_behind(1), 3);

    tree.lay_out(std::vector<std::uint8_t>{0, 1, 0, 1, 1, 1}, 3);
    EXPECT_DOUBLE_EQ(tree.turn_of(1), 0.25);
}

TEST(RadialTree, HasNoCrossings) {
    const StateMap map =
        std::move(*map_of({.level = seven_box_example(), .metric = Metric::pushes}));
    const RadialTree& tree = map.tree;
    EXPECT_TRUE(std::ranges::is_sorted(tree.parents));
    for (int ring = 0; ring <= tree.last_ring(); ++ring) {
        const auto angles =
            std::span(tree.angles).subspan(tree.ring(ring).first, tree.ring(ring).size());
        EXPECT_EQ(std::ranges::adjacent_find(angles, std::greater_equal{}), angles.end());
        EXPECT_LT(angles.back(), tree.full_turn);
    }
}

// What the record itself says of each state of the map, found the slow way.
std::map<MapId, Standing> standings_by_record(const StateMap& map, const Record& search) {
    std::map<MapId, Standing> standings;
    for (std::uint64_t expansion = 1; expansion <= search.now(); ++expansion) {
        for (const Successor& successor : search.explain(expansion).successors) {
            if (const auto state = map.find(successor.position);
                state && successor.fate == Fate::pruned) {
                standings[*state] = Standing::pruned_here;
            }
        }
    }
    for (StateId stored = 0; stored < search.counters().visited; ++stored) {
        standings[map.find(search.position(stored)).value()] =
            search.expansion_of(stored) ? Standing::expanded : Standing::frontier;
    }
    return standings;
}

TEST(Colouring, AgreesWithEverySearchAtEveryMoment) {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        Search search(random_level(seed),
                      {.algorithm = all_algorithms[seed % 5],
                       .metric = seed % 3 == 0 ? Metric::pushes : Metric::moves,
                       .rules = seed % 4 == 0 ? RuleSet::all() : SearchOptions{}.rules});
        Colouring colouring(map_of(space_of(search)), search.options().rules);
        colouring.cast_shadows();
        search.advance(300);
        for (const std::uint64_t moment : {7, 300, 40, 41, 0, 120}) {
            search.seek(moment);
            colouring.follow(search);
            const Counters counters = search.counters();
            ASSERT_EQ(colouring.count(Standing::expanded), counters.expanded) << seed;
            ASSERT_EQ(colouring.count(Standing::frontier), counters.frontier) << seed;
            const std::map<MapId, Standing> expected = standings_by_record(colouring.map(), search);
            for (MapId state = 0; const Standing standing : colouring.standings()) {
                const auto known = expected.find(state++);
                ASSERT_TRUE(known != expected.end() ? standing == known->second
                                                    : standing < Standing::expanded)
                    << "seed " << seed << ", state " << state - 1;
            }
        }
    }
}

TEST(Colouring, ShowsOneRoundOfDeepeningOverTheGroundOfTheLast) {
    Search search(one_box_example(), {Algorithm::ids});
    Colouring colouring(map_of(space_of(search)), search.options().rules);
    search.advance();
    const std::vector rounds(search.rounds().begin(), search.rounds().end());
    for (const std::size_t round : {9, 10, 3, 4, 1, 8}) {
        for (const std::uint64_t into_it : {1, 0}) {
            search.seek(rounds[round].began_at + into_it);
            colouring.follow(search);
            const MapId met =
                colouring.count(Standing::expanded) + colouring.count(Standing::frontier);
            EXPECT_EQ(colouring.count(Standing::expanded), into_it);
            EXPECT_EQ(colouring.count(Standing::frontier), search.counters().frontier);
            EXPECT_EQ(colouring.count(Standing::covered_before) + met,
                      std::max(met, rounds[round].first_state - rounds[round - 1].first_state));
        }
    }
}

TEST(Colouring, TellsTheTwoWavesApart) {
    Search search(one_box_example(), {Algorithm::bidirectional});
    Colouring colouring(map_of(space_of(search)), search.options().rules);
    search.advance();
    colouring.follow(search);
    for (StateId state = 0; state < search.counters().visited; ++state) {
        if (const auto place = colouring.map().find(search.position(state))) {
            EXPECT_EQ(colouring.standings()[*place],
                      !search.expansion_of(state) ? Standing::frontier
                      : search.is_backward(state) ? Standing::can_win
                                                  : Standing::expanded);
        }
    }
    EXPECT_GT(colouring.count(Standing::can_win), 0U);
}

TEST(Colouring, ForeseesWhatTheRulesNeverStore) {
    Search search(seven_box_example());
    Colouring colouring(map_of(space_of(search)), search.options().rules);
    colouring.cast_shadows();
    const std::vector foreseen(colouring.standings().begin(), colouring.standings().end());
    EXPECT_EQ(colouring.count(Standing::behind_prune), 535'623);

    search.advance();
    colouring.follow(search);
    for (MapId state = 0; state < foreseen.size(); ++state) {
        const Standing standing = colouring.standings()[state];
        ASSERT_EQ(foreseen[state] == Standing::behind_prune,
                  standing == Standing::behind_prune || standing == Standing::pruned_here);
    }
    // Each state in shadow is a refused push, or lies behind exactly one.
    MapId explained = 0;
    for (MapId state = 0; state < foreseen.size(); ++state) {
        if (const auto refusal = colouring.refusal(state); refusal && refusal->state == state) {
            explained += 1 + colouring.map().tree.count_behind(state);
        }
    }
    EXPECT_EQ(explained, 535'623);
}

TEST(Colouring, CountsWhatLiesBeyondTheRimAndThenMapsTheSearchItself) {
    Search search(seven_box_example(), {.algorithm = Algorithm::astar});
    search.advance(3000);
    Colouring on_space(map_of({.level = search.level(), .budget = {200}}), search.options().rules);
    on_space.follow(search);
    EXPECT_EQ(on_space.count(Standing::expanded) + on_space.count(Standing::frontier) +
                  on_space.stored_beyond_rim(),
              search.counters().visited);
    EXPECT_TRUE(on_space.is_mostly_beyond_rim());

    Colouring on_tree(tree_of(search).run(), {});
    on_tree.follow(search);
    EXPECT_EQ(on_tree.count(Standing::expanded), search.counters().expanded);
    EXPECT_EQ(on_tree.count(Standing::frontier), search.counters().frontier);
    for (MapId state = 0; state < on_tree.map().tree.size(); ++state) {
        const StateId stored = on_tree.search_state(search, state).value();
        ASSERT_EQ(on_tree.map().tree.ring_of(state), search.depth(stored));
    }
}

}  // namespace
}  // namespace sokoscope::test
