#include "journal/journal.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "core/replay.h"
#include "core/walk.h"
#include "host/serialize.h"
#include "journal/binder.h"
#include "journal/words.h"
#include "journal/write.h"
#include "support/examples.h"
#include "support/random_level.h"

namespace sokoscope::test {
namespace {

using journal::Journal;
using journal::Page;

const Journal& goal_room_journal() {
    static const Journal written = journal::solve_and_write(goal_room_example(), {.aim = Aim::any});
    return written;
}

// Whether the box can really go that way, with the player walking round it where need be.
bool can_be_pushed_along(const Level& level, const journal::Outlook& outlook) {
    std::vector<Push> pushes;
    for (std::size_t next = 1; next < outlook.way.size(); ++next) {
        for (const Direction direction : all_directions) {
            if (level.board.neighbour(outlook.way[next - 1], direction) == outlook.way[next]) {
                pushes.push_back({outlook.way[next - 1], direction});
            }
        }
    }
    return !pushes.empty() && pushes.size() + 1 == outlook.way.size() &&
           route_through(level.starting_at(outlook.position), pushes);
}

TEST(Journal, TheSolverKeepsItsCourseWhenItIsWatched) {
    std::vector levels{goal_room_example()};
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        levels.push_back(random_level(seed));
    }
    for (const Level& level : levels) {
        for (const Aim aim : {Aim::any, Aim::fewest_moves_if_easy, Aim::fewest_pushes}) {
            const SolveOptions options{.aim = aim, .limits = {.expansions = 2'000}};
            const SolveResult alone = solve(level, options);
            const Journal watched = journal::solve_and_write(level, options);
            ASSERT_EQ(watched.result->route, alone.route);
            ASSERT_EQ(watched.result->status, alone.status);
            ASSERT_EQ(watched.expanded(), alone.counters.expanded);
            ASSERT_EQ(watched.result->counters.generated(), alone.counters.generated());
            EXPECT_THAT(
                journal::story_of(watched, watched.whole_page(watched.pages.size() - 1)).lines,
                testing::Each(testing::EndsWith(".")));
        }
    }
}

TEST(Journal, EachInsertionAccountsForEveryBox) {
    const Level level = goal_room_example();
    const Journal written = journal::solve_and_write(
        level, {.aim = Aim::any,
                .limits = {.expansions = 2'000},
                .shorten = false,
                .left_out = {"packing search", "backward packing search"}});
    int insertions = 0;
    for (const Page& page : written.pages) {
        if (const auto& insertion = page.insertion) {
            ++insertions;
            EXPECT_EQ(insertion->present.size() + insertion->absent, level.start.boxes.size());
            EXPECT_EQ(insertion->filled_goals.size(), insertion->present.size());
            EXPECT_TRUE(level.start.has_box(insertion->way.front()));
            EXPECT_TRUE(level.board.is_goal(insertion->way.back()));
        }
    }
    EXPECT_GT(insertions, 0);
}

TEST(Journal, NoBoundIsAboveTheOptimum) {
    int bounds = 0;
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        for (const Aim aim : {Aim::fewest_moves, Aim::fewest_pushes}) {
            const Journal written = journal::solve_and_write(random_level(seed, 8), {.aim = aim});
            const SolveResult& result = *written.result;
            const int least = written.pages.back().totals.least_cost;
            if (result.status == Status::solved) {
                EXPECT_LE(least, aim == Aim::fewest_moves ? result.moves : result.pushes) << seed;
                bounds += least > 0 ? 1 : 0;
            }
        }
    }
    EXPECT_GT(bounds, 50);
}

TEST(Journal, EachPushedMacroMoveIsLegal) {
    const Level level = goal_room_example();
    int moves = 0;
    for (const Page& page : goal_room_journal().pages) {
        if (page.step.turn && !page.step.outlook->is_backward) {
            EXPECT_TRUE(can_be_pushed_along(level, *page.step.outlook)) << page.number;
            ++moves;
        }
    }
    EXPECT_GT(moves, 5);
}

TEST(Journal, ThePlanIsItsPullsReadBackward) {
    const Journal& written = goal_room_journal();
    const auto first = std::ranges::find_if(
        written.pages, [](const Page& page) { return page.step.pull.has_value(); });
    ASSERT_NE(first, written.pages.end());
    const journal::Plan& plan = first->plans[0].value();
    std::vector<Cell> filled;
    for (const journal::PlanStep& step : plan.steps) {
        if (!step.parks) {
            filled.push_back(step.to);
        }
    }
    EXPECT_THAT(filled, testing::UnorderedElementsAreArray(plan.targets));
    EXPECT_EQ(filled.back(), plan.pulls.front().way.front());
    EXPECT_EQ(std::ranges::count_if(plan.pulls, &journal::Plan::Pull::leaves), std::ssize(filled));
}

TEST(Journal, EachLearntPatternIsLostAndTheGalleryIsInOrder) {
    const Journal& written = goal_room_journal();
    const Page last = written.whole_page(written.pages.size() - 1);
    ASSERT_FALSE(last.gallery.empty());
    EXPECT_TRUE(std::ranges::is_sorted(last.gallery, std::greater{}, &journal::Tally::cut_off));
    std::uint64_t cut_off = 0;
    for (const journal::Tally& tally : last.gallery) {
        cut_off += tally.cut_off;
        if (const journal::Outlook& alone = written.patterns[tally.pattern].alone;
            !alone.is_backward) {
            const Level level(to_grid(goal_room_example().board, alone.position));
            EXPECT_EQ(solve(level).status, Status::unsolvable);
        }
    }
    EXPECT_GT(cut_off, 0U);
    EXPECT_LE(cut_off, last.totals.cut_off);
}

TEST(Journal, TheEndsMeetOnTheFirstSolution) {
    int meetings = 0;
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        const Level level = random_level(seed, 8);
        const Journal written = journal::solve_and_write(level, {.aim = Aim::fewest_pushes});
        if (!written.solutions.empty() && written.solutions[0].meeting) {
            const journal::Solution& first = written.solutions[0];
            const std::vector<Push> pushes = pushes_along(level, first.route);
            const Route half =
                route_through(level, std::span(pushes).first(first.pushes_to_meeting)).value();
            EXPECT_EQ(replay(level, half).end.boxes, first.meeting->boxes);
            ++meetings;
        }
    }
    EXPECT_GT(meetings, 5);
}

TEST(Journal, ComesWholeFromAWorker) {
    host::Serialized sent;
    host::serialize(goal_room_journal(), sent);
    std::string_view bytes = sent.bytes;
    const auto received = host::deserialize<Journal>(bytes);
    const auto story = [](const Journal& each) {
        return journal::story_of(each, each.whole_page(each.pages.size() - 1)).lines;
    };
    EXPECT_TRUE(bytes.empty());
    EXPECT_EQ(story(received), story(goal_room_journal()));
}

TEST(Binder, ThinsALongSearchAndForgetsNothingThatCounts) {
    constexpr std::uint32_t steps = 300'000;
    constexpr std::uint64_t bookmark = 123'457;
    constexpr int cells = 7;
    Journal written;
    journal::Binder binder(written, bookmark);
    for (std::uint32_t step = 1; step <= steps; ++step) {
        binder.begin_expansion();
        binder.page().spaces[0].cells[{static_cast<int>(step % cells), 1}].positions = step;
    }
    binder.begin_landmark();
    binder.close();

    const auto add_bytes = [](std::size_t sum, const Page& page) { return sum + bytes_of(page); };
    EXPECT_LE(
        std::accumulate(written.pages.begin(), written.pages.end(), std::size_t{0}, add_bytes),
        journal::most_bytes);
    EXPECT_EQ(written.pages[200].number, 200U) << "the beginning is kept in full";
    const Page page = written.whole_page(written.page_of_expansion(bookmark));
    EXPECT_EQ(page.totals.counters.expanded, bookmark);
    for (std::uint32_t step = bookmark - cells + 1; step <= bookmark; ++step) {
        EXPECT_EQ(page.spaces.at(0).cells.at({static_cast<int>(step % cells), 1}).positions, step);
    }
}

}  // namespace
}  // namespace sokoscope::test
