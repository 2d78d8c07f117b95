#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <unordered_set>

#include "core/replay.h"
#include "explain/legs.h"
#include "explain/needs.h"
#include "explain/stages.h"
#include "explain/tricks.h"
#include "solver/rejoin.h"
#include "support/examples.h"
#include "support/random_level.h"

namespace sokoscope {
namespace {

// Tries every step, with no rule and no solver.
bool wins_under(const Level& level, const Ban& ban = {}) {
    struct Node {
        Position position;
        Cell bound = 0;
        bool is_unmoved = true;
    };
    std::vector<Node> queue{{level.start, ban.centre}};
    std::unordered_set<std::u16string> seen;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        if (is_solved(level.board, queue[next].position)) {
            return true;
        }
        for (const Direction direction : all_directions) {
            Node node = queue[next];
            const bool pushed = take_step(level.board, node.position, direction) == Step::push;
            const Cell from = node.position.player;
            const Cell to = level.board.neighbour(from, direction);
            const bool is_bound = pushed && ban.forbids && (!ban.is_for_one || from == node.bound);
            if (is_bound && ban.forbids(from, to, node.is_unmoved)) {
                continue;
            }
            if (is_bound && ban.is_for_one) {
                node = {node.position, to, false};
            }
            std::u16string key{from, node.bound, node.is_unmoved ? u'u' : u'm'};
            key.append(node.position.boxes.begin(), node.position.boxes.end());
            if (seen.insert(key).second) {
                queue.push_back(node);
            }
        }
    }
    return false;
}

void for_plans(const std::function<void(const Level&, const std::vector<Push>&)>& check) {
    for (std::uint32_t seed = 0; seed < 250; ++seed) {
        const Level level = test::random_level(seed, 4, 3);
        const SolveResult result = solve(level, {.aim = Aim::any, .shorten = false});
        if (!result.route.empty()) {
            SCOPED_TRACE(to_grid(level.board, level.start).to_symbols());
            check(level, pushes_along(level, result.route));
        }
    }
}

std::vector<std::string> ideas_along(std::string_view rows, std::string_view moves) {
    const Level level = test::level_of(rows);
    EXPECT_TRUE(replay(level, route_of(moves)).solved);
    std::vector<std::string> ideas;
    for (const Stage& stage : stages_of(level, pushes_along(level, route_of(moves)))) {
        ideas.push_back(stage.idea());
    }
    return ideas;
}

std::vector<Trick> tricks_along(const Level& level, const std::vector<Push>& plan) {
    std::vector<Choice> choices = possible_pushes(level);
    settle(choices, level, plan, {});
    return tricks_of(level, plan, choices, {});
}

TEST(Stages, FillTheFarEndOfACorridorFirst) {
    EXPECT_THAT(ideas_along("    ###\n@ $  ..\n  $ ###\n    ###\n", "rRRRRllddlUluRRR"),
                testing::ElementsAre(
                    testing::StartsWith("Fill the goal on the right. It cannot be left until last"),
                    "Fill the last goal."));
}

TEST(Stages, EndWhereARoomIsOpened) {
    EXPECT_THAT(
        ideas_along("#####   \n.@$     \n#####   \n", "RRRRurrdLLLLLL"),
        testing::ElementsAre(testing::StartsWith("Break out into the rest"), "Fill the goal."));
}

TEST(Stages, AreFewAndCoverThePlanAndEndSolved) {
    for_plans([](const Level& level, const std::vector<Push>& plan) {
        const std::vector<Stage> stages = stages_of(level, plan);
        ASSERT_LE(stages.size(), most_stages);
        std::size_t pushes = 0;
        for (const Stage& stage : stages) {
            ASSERT_EQ(stage.first_push, pushes);
            ASSERT_GT(stage.end_push, pushes);
            pushes = stage.end_push;
            EXPECT_EQ(stage.end, after_pushes(level, std::span(plan).first(pushes)).start);
            EXPECT_THAT(stage.idea(), testing::Not(testing::HasSubstr("row ")));
        }
        EXPECT_EQ(pushes, plan.size());
        EXPECT_TRUE(is_solved(level.board, stages.back().end));
    });
}

TEST(Choices, AgreeWithBruteForce) {
    for_plans([](const Level& level, const std::vector<Push>& plan) {
        std::vector<Choice> choices = possible_pushes(level);
        settle(choices, level, plan, {});
        ASSERT_TRUE(winning_among(choices));
        for (const Choice& choice : choices) {
            EXPECT_EQ(choice.status == Status::solved,
                      wins_under(after_pushes(level, choice.pushes)));
        }
    });
}

TEST(Choices, AreNotCountedUnlessAllAreSettled) {
    const Level level = test::seven_box_example();
    std::vector<Choice> choices = possible_pushes(level);
    settle(choices, level, {}, {.limits = {.expansions = 0}});
    EXPECT_EQ(winning_among(choices), std::nullopt);
}

TEST(Latitudes, AgreeWithBruteForce) {
    std::map<Latitude, int> seen;
    for_plans([&](const Level& level, const std::vector<Push>& plan) {
        const std::vector<Latitude> latitudes = latitudes_of(level, plan, plan.size(), {});
        ASSERT_EQ(latitudes.size(), plan.size());
        for (std::size_t push = 0; push < plan.size(); ++push) {
            ++seen[latitudes[push]];
            const Level here = after_pushes(level, std::span(plan).first(push));
            const auto winning =
                std::ranges::count_if(possible_pushes(here), [&](const Choice& choice) {
                    return latitudes[push] != Latitude::unmarked &&
                           wins_under(after_pushes(here, choice.pushes));
                });
            EXPECT_TRUE(latitudes[push] != Latitude::forced || winning == 1);
            const bool starts_leg =
                push == 0 || here.board.neighbour(plan[push - 1].box, plan[push - 1].direction) !=
                                 plan[push].box;
            EXPECT_TRUE(latitudes[push] != Latitude::free || !starts_leg || winning > 1);
        }
    });
    EXPECT_GT(seen[Latitude::forced], 20);
    EXPECT_GT(seen[Latitude::free], 20);
}

TEST(Needs, AreProvedExactlyWhereBruteForceFindsThem) {
    int needs = 0;
    for_plans([&](const Level& level, const std::vector<Push>& plan) {
        const Cell box = plan.front().box;
        const Cell ahead = level.board.neighbour(box, plan.front().direction);
        for (const Ban& ban :
             {Ban{box, true, [](Cell, Cell, bool) { return true; }},
              Ban{box, true, [&](Cell, Cell to, bool first) { return first && to == ahead; }},
              Ban{ahead, false, [&](Cell, Cell to, bool) { return to == ahead; }}}) {
            const bool is_needed = must_break(level, ban);
            EXPECT_EQ(is_needed, !wins_under(level, ban));
            needs += is_needed ? 1 : 0;
        }
    });
    EXPECT_GT(needs, 50);
}

TEST(Tricks, SayThatABoxMustBackAwayAndHowFar) {
    const Level level = test::level_of("#####   \n.@$     \n#####   \n");
    const std::vector<Trick> tricks =
        tricks_along(level, pushes_along(level, route_of("RRRRurrdLLLLLL")));
    ASSERT_EQ(tricks.size(), 1);
    EXPECT_EQ(tricks[0].title, "This box must first move away from its goal");
    EXPECT_THAT(tricks[0].cells,
                testing::ElementsAre(level.board.cell_at(2, 1), level.board.cell_at(6, 1)));
}

TEST(Tricks, ShowOnlyTrapsThatLoseAndCulpritsThatAreLostAlone) {
    int traps = 0;
    for_plans([&](const Level& level, const std::vector<Push>& plan) {
        for (const Trick& trick : tricks_along(level, plan)) {
            if (trick.trap.empty()) {
                continue;
            }
            ++traps;
            ASSERT_TRUE(route_through(level, trick.trap));
            const Level after = after_pushes(level, trick.trap);
            EXPECT_FALSE(wins_under(after));
            EXPECT_TRUE(!trick.diagnosis ||
                        !wins_under(with_only(after, trick.diagnosis->culprits.boxes)));
        }
    });
    EXPECT_GT(traps, 0);
}

TEST(Rejoin, LeadsBackAfterAnyPushThatDoesNotLose) {
    for_plans([](const Level& level, const std::vector<Push>& plan) {
        EXPECT_TRUE(rejoin(level, plan, level.start, 1));
        for (const Choice& choice : possible_pushes(level)) {
            const Level here = after_pushes(level, choice.pushes);
            EXPECT_EQ(rejoin(level, plan, here.start, 100).has_value(), wins_under(here));
        }
    });
}

TEST(Rejoin, TakesNothingBackThatWasOnlyDoneEarly) {
    const Level level = test::level_of(".  $@$  .\n");
    const std::vector<Push> plan = pushes_along(level, route_of("LLLrrrRRR"));
    const Level here = level.starting_at(replay(level, route_of("RR")).end);
    EXPECT_EQ(rejoin(level, plan, here.start, 1), pushes_along(here, route_of("llLLLrrrrrR")));
}

}  // namespace
}  // namespace sokoscope
