#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "core/replay.h"
#include "explain/diagnosis.h"
#include "explain/legs.h"
#include "support/every_position.h"
#include "support/examples.h"
#include "support/exhaustive.h"
#include "support/random_level.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;

bool is_lost_by_exhaustion(const Level& level) {
    return !test::exhaustive_optimum(level, Metric::moves);
}

// Random levels that are lost, and from those that are not, lost positions that no rule sees.
std::vector<Level> some_lost_positions() {
    std::vector<Level> lost;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const Level level = test::random_level(seed, 5, seed % 4 == 0 ? 4 : 3);
        const std::vector<test::KnownPosition> all = test::every_position(level);
        const std::size_t enough = lost.size() + (level.board.has_spare_boxes() ? 0 : 3);
        for (std::size_t index = 0; index < all.size() && lost.size() < enough;
             index += 1 + index / 8) {
            const Level here = level.starting_at(all[index].position);
            if (!all[index].is_winnable && (index == 0 || !plain_deadlock(here))) {
                lost.push_back(here);
            }
        }
    }
    return lost;
}

void for_lost_positions(const std::function<void(const Level&)>& check) {
    static const std::vector<Level> levels = some_lost_positions();
    for (const Level& level : levels) {
        SCOPED_TRACE(to_grid(level.board, level.start).to_symbols());
        check(level);
    }
}

TEST(Culprits, AreLostAloneAndNoneCanBeSpared) {
    int groups_among_others = 0;
    for_lost_positions([&](const Level& lost) {
        const Culprits culprits = find_culprits(lost, {}, {}).value();
        EXPECT_TRUE(culprits.is_minimal);
        EXPECT_TRUE(is_lost_by_exhaustion(with_only(lost, culprits.boxes)));
        for (const Cell spared : culprits.boxes) {
            EXPECT_TRUE(lost.start.has_box(spared) ||
                        std::ranges::count(lost.board.outside_boxes(), spared) == 1);
            std::vector<Cell> others = culprits.boxes;
            std::erase(others, spared);
            EXPECT_TRUE(others.empty() || !is_lost_by_exhaustion(with_only(lost, others)));
        }
        const std::size_t count = culprits.boxes.size();
        groups_among_others += count > 1 && count < lost.start.boxes.size() ? 1 : 0;
    });
    EXPECT_GT(groups_among_others, 20);
}

TEST(Culprits, CutShortAreStillLostAndClaimNoMore) {
    const Level seven = test::seven_box_example();
    const Level lost = seven.starting_at(replay(seven, route_of("rr")).end);
    std::stop_source stopped;
    stopped.request_stop();
    const Culprits all = find_culprits(lost, {}, {.stop = stopped.get_token()}).value();
    EXPECT_FALSE(all.is_minimal);
    EXPECT_EQ(all.boxes, lost.start.boxes);

    int cut_short = 0;
    for_lost_positions([&](const Level& level) {
        const Culprits some = find_culprits(level, {}, {.limits = {.expansions = 1}}).value();
        EXPECT_TRUE(is_lost_by_exhaustion(with_only(level, some.boxes)));
        cut_short += some.is_minimal ? 0 : 1;
    });
    EXPECT_GT(cut_short, 0);
}

TEST(Culprits, AreThoseNearestTheSuspects) {
    const Level level = test::level_of("$  @  $\n  . .  \n");
    for (const Cell box : level.start.boxes) {
        EXPECT_THAT(find_culprits(level, {&box, 1}, {})->boxes, ElementsAre(box));
    }
}

TEST(Culprits, AreNotSoughtAmongSpareBoxes) {
    EXPECT_FALSE(find_culprits(test::level_of("$ @ $\n  .  \n"), {}, {}));
}

TEST(Diagnosis, HasALegalWayOutForEveryPush) {
    int ways = 0;
    for_lost_positions([&](const Level& lost) {
        const Diagnosis diagnosis = diagnose(lost, {}, {}).value();
        const Level alone = with_only(lost, diagnosis.culprits.boxes);
        EXPECT_TRUE(std::ranges::includes(diagnosis.culprits.boxes, diagnosis.deadlock.boxes));
        std::set<std::pair<Cell, Direction>> firsts;
        for (const WayOut& way : diagnosis.ways_out) {
            EXPECT_TRUE(route_through(alone, way.pushes));
            firsts.emplace(way.pushes.at(0).box, way.pushes.at(0).direction);
            ++ways;
        }
        for (const Cell cell : player_region(alone.board, alone.start)) {
            for (const Direction direction : all_directions) {
                Position next{cell, alone.start.boxes};
                if (!firsts.empty() && take_step(alone.board, next, direction) == Step::push) {
                    EXPECT_TRUE(firsts.contains({next.player, direction}));
                }
            }
        }
    });
    EXPECT_GT(ways, 50);
}

TEST(Diagnosis, SeesNoPlainDeadlockWhereAWinIsPossible) {
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        const Level level = test::random_level(seed, 5, 3);
        const std::vector<test::KnownPosition> all = test::every_position(level);
        for (std::size_t index = 0; index < all.size(); index += 1 + index / 4) {
            if (all[index].is_winnable && !level.board.has_spare_boxes()) {
                ASSERT_FALSE(plain_deadlock(level.starting_at(all[index].position))) << seed;
            }
        }
    }
}

TEST(Diagnosis, NamesEachKindOfDeadlock) {
    const std::map<std::string_view, std::string_view> boards{
        {"Dead corner", "$ @\n . \n"},
        {"Walled off", "@$.#$.\n"},
        {"Out of reach", "## #\n@ $#\n##.#\n"},
        {"Shut out", "   #  \n  @$  \n . #  \n   #  \n"},
        {"Shut in", "##### \n.@$ # \n###   \n      \n"}};
    for (const auto& [title, rows] : boards) {
        EXPECT_EQ(diagnose(test::level_of(rows), {}, {})->deadlock.title, title);
    }
}

std::vector<Leg> legs_along(const Level& level, std::string_view moves) {
    EXPECT_TRUE(replay(level, route_of(moves)).solved);
    return legs_of(level, pushes_along(level, route_of(moves)));
}

std::vector<Purpose> purposes_along(std::string_view rows, std::string_view moves) {
    std::vector<Purpose> purposes;
    for (const Leg& leg : legs_along(test::level_of(rows), moves)) {
        purposes.push_back(leg.purpose);
    }
    return purposes;
}

TEST(Legs, FillTheFarEndOfACorridorFirst) {
    const Level level = test::level_of("    ###\n@ $  ..\n  $ ###\n    ###\n");
    const std::string_view moves = "rRRRRllddlUluRRR";
    const std::vector<Leg> legs = legs_along(level, moves);
    const Cell far = level.board.cell_at(6, 1);
    const Cell near = level.board.cell_at(5, 1);
    ASSERT_EQ(legs.size(), 2);
    EXPECT_EQ(legs[0].purpose, Purpose::fill_first);
    EXPECT_EQ(legs[0].place(), far);
    EXPECT_THAT(legs[0].cells, ElementsAre(near));
    EXPECT_EQ(legs[1].purpose, Purpose::fill);
    EXPECT_THAT(goals_in_order(level.board, pushes_along(level, route_of(moves))),
                ElementsAre(far, near));
}

TEST(Legs, SayWhyABoxIsMovedTwice) {
    using enum Purpose;
    EXPECT_THAT(purposes_along("@$ .\n $. \n", "RldRuR"), ElementsAre(park, fill, fill));
    EXPECT_THAT(purposes_along("@$ .\n#$##\n#.##\n", "RDuR"), ElementsAre(make_way, fill, fill));
    EXPECT_THAT(purposes_along("@$  .\n## ##\n## $.\n", "RRddRluuR"),
                ElementsAre(open_door, fill, fill));
    EXPECT_THAT(purposes_along("@*  \n $. \n    \n", "RldRdrruuL"),
                ElementsAre(lend_goal, fill, fill));
}

TEST(Legs, CoverThePlanAndClaimANeedOnlyWhereThereIsOne) {
    int needs = 0;
    for (std::uint32_t seed = 0; seed < 1000; ++seed) {
        const Level level = test::random_level(seed, 6, 4);
        const SolveResult result = solve(level, {.aim = Aim::any, .shorten = false});
        const std::vector<Push> plan = pushes_along(level, result.route);
        const Board& board = level.board;
        Position position = level.start;
        std::size_t pushes = 0;
        for (const Leg& leg : legs_of(level, plan)) {
            ASSERT_EQ(leg.first_push, pushes) << seed;
            for (; pushes < leg.end_push(); ++pushes) {
                ASSERT_EQ(leg.way_after(pushes)[0], plan.at(pushes).box) << seed;
                position.move_box(plan[pushes].box, leg.way_after(pushes)[1]);
            }
            if (leg.purpose != Purpose::fill_first) {
                continue;
            }
            // With those goals filled, and the boxes that never move again, no push leads here.
            const auto is_free = [&](Cell cell) {
                const bool stays =
                    position.has_box(cell) &&
                    std::ranges::count(std::span(plan).subspan(pushes), cell, &Push::box) == 0;
                return board.is_floor(cell) && !stays && std::ranges::count(leg.cells, cell) == 0;
            };
            for (const Direction side : all_directions) {
                const Cell near = board.neighbour(leg.place(), side);
                EXPECT_FALSE(is_free(near) && is_free(board.neighbour(near, side))) << seed;
            }
            EXPECT_TRUE(
                std::ranges::all_of(leg.cells, [&](Cell cell) { return board.is_goal(cell); }));
            ++needs;
        }
        ASSERT_EQ(pushes, plan.size()) << seed;
    }
    EXPECT_GT(needs, 10);
}

}  // namespace
}  // namespace sokoscope
