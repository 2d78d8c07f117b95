#include <gmock/gmock.h>

#include "core/walk.h"
#include "graph/moves.h"
#include "search/cases.h"
#include "search/record/recorder.h"
#include "support/examples.h"
#include "support/random_level.h"

namespace sokoscope::test {
namespace {

// All that a viewer can see of a search, as one list of numbers.
std::vector<std::uint64_t> everything_seen(const Search& search) {
    std::vector<std::uint64_t> seen = counts_of(search.counters());
    const auto note = [&](const auto& numbers) {
        for (const auto number : numbers) {
            seen.push_back(number);
        }
    };
    seen.push_back(static_cast<int>(search.status()));
    seen.push_back(search.goal().value_or(UINT32_MAX));
    note(search.pushes_refused());
    note(search.pushes_kept());
    note(search.frontier_heat().boxes);
    note(search.frontier(9));
    for (const Sample sample : search.samples(20)) {
        note(std::array{sample.expanded, sample.visited, sample.held});
    }
    for (int depth = 0; depth < search.layer_count(); ++depth) {
        note(std::array{search.layer(depth).states, search.layer(depth).on_frontier});
    }
    for (StateId state = 0; state < search.counters().visited; ++state) {
        note(std::array<std::uint64_t, 3>{search.parent(state).value_or(0),
                                          static_cast<std::uint64_t>(search.depth(state)),
                                          search.expansion_of(state).value_or(0)});
        note(search.children(state));
    }
    if (search.last_expanded()) {
        for (const Successor& successor : search.explain(search.counters().expanded).successors) {
            seen.push_back(static_cast<int>(successor.fate) * 2 + (successor.shorter ? 1 : 0));
            seen.push_back(successor.state.value_or(0));
        }
    }
    return seen;
}

TEST(TimeTravel, AnyMomentLooksAsItDidThen) {
    for (std::uint32_t seed = 0; seed < 240; ++seed) {
        const SearchOptions options = random_options(seed);
        // Spare boxes would give a backward wave more goals than the frontier's sample holds.
        const Level level = seed % 3 == 0 ? seven_box_example()
                            : options.algorithm == Algorithm::bidirectional
                                ? random_level(seed, 6, 1)
                                : random_level(seed, 7, 4);
        const Limits limits{.expansions = 700};
        Search traveller(level, options, limits);
        std::mt19937 random(seed);
        for (int journey = 0; journey < 4; ++journey) {
            traveller.advance(random() % 600);
            traveller.seek(random() % (traveller.furthest() + 1));
            if (journey % 2 == 1) {
                traveller.advance(random() % 300);
            }
            Search direct(level, options, limits);
            direct.advance(traveller.counters().expanded);
            ASSERT_EQ(everything_seen(traveller), everything_seen(direct)) << seed;
        }
    }
}

TEST(TimeTravel, UndoesAndRedoesShorterPaths) {
    for (const auto& [level, options, expansions] : rerouting_cases()) {
        Search traveller(level, options);
        traveller.advance(expansions + 300);
        const std::vector<std::uint64_t> at_furthest = everything_seen(traveller);
        for (const std::uint64_t moment : {expansions, expansions - 1, expansions / 2}) {
            Search direct(level, options);
            direct.advance(moment);
            traveller.seek(moment);
            ASSERT_EQ(everything_seen(traveller), everything_seen(direct));
            traveller.seek(Search::unbounded);
            ASSERT_EQ(everything_seen(traveller), at_furthest);
        }
    }
}

TEST(TimeTravel, WorksAfterTheCheckpointsHaveBeenThinned) {
    const SearchOptions options{.rules = RuleSet::none()};
    Search search(seven_box_example(), options);
    search.advance();
    const Counters at_end = search.counters();

    search.seek(123'457);
    Search direct(seven_box_example(), options);
    direct.advance(123'457);
    EXPECT_EQ(counts_of(search.counters()), counts_of(direct.counters()));
    EXPECT_NEAR(search.counters().memory_bytes, direct.counters().memory_bytes, 20'000);
    EXPECT_EQ(search.status(), Status::running);
    EXPECT_EQ(search.furthest_status(), Status::solved);
    EXPECT_EQ(search.furthest(), at_end.expanded);
    EXPECT_FALSE(search.solution());

    search.seek(Search::unbounded);
    EXPECT_EQ(counts_of(search.counters()), counts_of(at_end));
    EXPECT_EQ(search.solution().value().moves, 34);
}

TEST(Explanations, AddUpToTheCounters) {
    int not_generated = 0;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        const Level level = random_level(seed);
        Search search(level, random_options(seed));
        search.advance(150);
        Counters sum{.visited = 1};
        const auto count_starts = [&] {
            for (; sum.visited < search.counters().visited && search.depth(sum.visited) == 0;
                 ++sum.visited) {
                ++sum.starts;
            }
        };
        count_starts();
        for (std::uint64_t expansion = 1; expansion <= search.furthest();
             ++expansion, count_starts()) {
            for (const Successor& successor : search.explain(expansion).successors) {
                sum.cut_off += successor.fate == Fate::cut_off ? 1 : 0;
                if (successor.fate == Fate::stored) {
                    ASSERT_EQ(successor.state, sum.visited++);
                    ASSERT_EQ(search.position(*successor.state), successor.position);
                } else if (successor.fate == Fate::duplicate) {
                    ++sum.duplicates;
                    ASSERT_LT(successor.state, sum.visited);
                    ASSERT_EQ(search.position(*successor.state).boxes, successor.position.boxes);
                } else if (successor.fate == Fate::pruned) {
                    ++sum.pruned[index_of(successor.evidence.value().rule)];
                }
                not_generated += successor.fate == Fate::not_generated ? 1 : 0;
            }
        }
        const Counters counters = search.counters();
        ASSERT_EQ(sum.visited, counters.visited);
        ASSERT_EQ(sum.duplicates, counters.duplicates);
        ASSERT_EQ(sum.pruned, counters.pruned);
        ASSERT_EQ(counters.generated,
                  sum.visited - sum.starts + sum.duplicates + sum.total_pruned() + sum.cut_off);
        ASSERT_EQ(counters.starts, sum.starts);
        ASSERT_EQ(counters.cut_off, sum.cut_off);
    }
    EXPECT_GT(not_generated, 0);
}

TEST(Inspection, StatesFitTheirTree) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE(seed);
        const Level level = random_level(seed);
        Search search(level, random_options(seed));
        search.advance(100);
        CellCounts frontier_boxes(level.board.cell_count());
        std::size_t children = 0;
        for (StateId state = 0; state < search.counters().visited; ++state) {
            const Position position = search.position(state);
            children += search.children(state).size();
            for (const Cell box : position.boxes) {
                ASSERT_TRUE(search.is_backward(state) || search.pushes_kept()[box] > 0);
                frontier_boxes[box] += search.expansion_of(state) ? 0 : 1;
            }
            if (!search.has_path_from_start(state)) {
                ASSERT_TRUE(replay(level.starting_at(position), search.route(state)).solved);
                continue;
            }
            ASSERT_TRUE(search.is_backward(state) ||
                        std::ssize(search.path(state)) == search.depth(state) + 1);
            const Position reached = replay(level, search.route(state)).end;
            ASSERT_EQ(reached.boxes, position.boxes);
            ASSERT_TRUE(walk_to(level.board, reached, position.player));
        }
        ASSERT_EQ(children, search.counters().visited - search.counters().starts);
        ASSERT_TRUE(search.counters().frontier > 5000 ||
                    search.frontier_heat().boxes == frontier_boxes);
    }
}

TEST(Inspection, ALargeFrontierIsSampledAndASmallOneIsNot) {
    Search wide(seven_box_example(), {.rules = RuleSet::none()});
    wide.advance(100'000);
    EXPECT_GT(wide.frontier_heat().states, 1000U);
    EXPECT_LT(wide.frontier_heat().states, wide.counters().frontier);

    Search deep(seven_box_example(), {Algorithm::dfs, Metric::moves, RuleSet::none()});
    deep.advance(100'000);
    EXPECT_EQ(deep.frontier_heat().states, deep.counters().frontier);
    deep.seek(90'000);
    EXPECT_EQ(deep.frontier_heat().states, deep.counters().frontier);
}

TEST(Inspection, TheRecordHasTheHThatTheSearchUsed) {
    EXPECT_EQ(Search(one_box_example(), {Algorithm::astar}).h(0), 3);
    EXPECT_EQ(Search(level_of("$@ ."), {Algorithm::greedy}).h(0), infinite_h);
    EXPECT_EQ(Search(one_box_example(), {Algorithm::bfs}).h(0), std::nullopt);
}

// Keeps every walk, calls every push a dead corner, and runs out of memory in its fourth expansion.
Pausable write_faulty_record(Recorder& record) {
    Moves moves(record.level.board, record.states, all_directions);
    for (StateId id = 0; id < record.states.size(); ++id) {
        co_await record.expanding(record.states[id]);
        for (const Move move : moves.forward(record.states[id])) {
            if (move.moves_box()) {
                record.pruned(move, Rule::corners);
            } else {
                record.stored(record.states.after(record.states[id], move), id);
            }
            if (id == 3) {
                throw std::bad_alloc();
            }
        }
    }
}

TEST(Record, ShowsAnotherAuthorsVerdictsAsGivenAndOutlivesItsMemory) {
    Search search(level_of(" @$ ."), {}, {},
                  [](Recorder& record) { return Author{nullptr, write_faulty_record(record)}; });
    search.advance();
    EXPECT_EQ(search.status(), Status::memory_limit);
    EXPECT_EQ(search.counters().expanded, 3U);
    EXPECT_EQ(search.counters().visited, 4U);
    EXPECT_EQ(search.counters().pruned_by(Rule::corners), 2U);
    const Successor push = search.explain(1).successors.back();
    EXPECT_EQ(push.fate, Fate::pruned);
    EXPECT_THAT(push.evidence.value().sentence, testing::HasSubstr("the rule does not"));
    EXPECT_EQ(search.explain(2).successors.back().fate, Fate::stored);
    EXPECT_EQ(search.position(2), search.position(0));
}

TEST(Breakpoints, NextLayerFinishesOneLayerOfBfs) {
    Search search(seven_box_example());
    for (int depth = 0; depth < 12; ++depth) {
        EXPECT_TRUE(search.run_to(next_layer(search)));
        EXPECT_EQ(search.counters().depth, depth);
        EXPECT_EQ(search.layer(depth).on_frontier, 0U);
        EXPECT_EQ(search.layer(depth + 1).on_frontier, search.counters().frontier);
    }
}

TEST(Breakpoints, NextLayerGoesOneDeeperInTheOthers) {
    Search search(seven_box_example(), {Algorithm::astar});
    for (int layers = 2; layers < 12; ++layers) {
        EXPECT_TRUE(search.run_to(next_layer(search)));
        EXPECT_EQ(search.layer_count(), layers);
    }
}

TEST(Breakpoints, NextPruneStopsAtTheExpansionThatPrunes) {
    for (const Rule rule : all_rules) {
        Search search(seven_box_example(), {.rules = RuleSet::all()});
        ASSERT_TRUE(search.run_to(next_prune(search, rule)));
        EXPECT_GT(search.counters().pruned_by(rule), 0U);
        search.seek(search.furthest() - 1);
        EXPECT_EQ(search.counters().pruned_by(rule), 0U);
        ASSERT_TRUE(search.run_to(next_prune(search)));
        EXPECT_EQ(search.counters().expanded, search.furthest());
    }
}

TEST(Breakpoints, AnExpansionIsReachedInSlicesOrBySeeking) {
    Search search(seven_box_example());
    int slices = 1;
    while (!search.run_to(Search::at_expansion(4027), Clock::now())) {
        ++slices;
    }
    EXPECT_GT(slices, 1);
    EXPECT_EQ(search.counters().visited, 5006U);
    EXPECT_TRUE(search.run_to(Search::at_expansion(10)));
    EXPECT_EQ(search.counters().expanded, 10U);
    EXPECT_TRUE(search.run_to(next_prune(search, Rule::corral)));
    EXPECT_EQ(search.status(), Status::solved);
}

}  // namespace
}  // namespace sokoscope::test
