#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "core/replay.h"
#include "explain/diagnosis.h"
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

}  // namespace
}  // namespace sokoscope
