#include <gtest/gtest.h>

#include <algorithm>

#include "deadlock/detector.h"
#include "search/search.h"
#include "support/every_position.h"
#include "support/random_level.h"

namespace sokoscope::test {
namespace {

// Crowded boards, where the rules about several boxes have the most to say.
Level crowded_level(std::uint32_t seed) {
    return random_level(seed, seed % 8 == 0 ? 5 : 4, seed % 8 == 0 ? 3 : 4);
}

bool is_drawable(const Evidence& evidence, const Board& board, const Position& position) {
    const auto is_box = [&](Cell cell) {
        return position.has_box(cell) || std::ranges::count(board.outside_boxes(), cell) == 1;
    };
    return !evidence.boxes.empty() && std::ranges::all_of(evidence.boxes, is_box) &&
           std::ranges::is_sorted(evidence.boxes) && evidence.sentence.ends_with('.');
}

// Each rule is tried alone, so that an earlier one cannot hide its mistakes.
TEST(Soundness, NoRuleCallsAWinnablePositionLost) {
    std::array<int, all_rules.size()> catches{};
    int solvable = 0;
    constexpr int levels = 2000;
    for (int seed = 0; seed < levels; ++seed) {
        const Level level = crowded_level(seed);
        const std::vector<KnownPosition> positions = every_position(level);
        solvable += positions[0].is_winnable ? 1 : 0;
        for (const Rule rule : all_rules) {
            DeadlockDetector detector(level.board, {rule});
            for (const auto& [position, is_winnable, pushed_to] : positions) {
                if (is_winnable) {
                    ASSERT_FALSE(detector.check_position(position))
                        << name_of(rule) << "\n"
                        << to_grid(level.board, position).to_symbols();
                }
                for (const Cell box : pushed_to) {
                    const bool is_caught = detector.check_push(position, box).has_value();
                    ASSERT_FALSE(is_caught && is_winnable) << name_of(rule) << ", seed " << seed;
                    if (is_caught && ++catches[index_of(rule)] % 16 == 0) {
                        ASSERT_TRUE(is_drawable(detector.explain_position(position).value(),
                                                level.board, position));
                    }
                }
            }
        }
    }
    EXPECT_GT(solvable, levels / 4);
    EXPECT_LT(solvable, levels * 3 / 4);
    EXPECT_GT(std::ranges::min(catches), 10'000);
}

TEST(Soundness, NoRuleChangesAnOptimum) {
    for (std::uint32_t seed = 0; seed < 2000; ++seed) {
        const Level level = random_level(seed);
        const Metric metric = seed % 2 == 0 ? Metric::moves : Metric::pushes;
        const auto optimum = [&](RuleSet rules) {
            Search search(level, {.metric = metric, .rules = rules});
            search.advance();
            return search.goal() ? search.depth(*search.goal()) : -1;
        };
        const int unpruned = optimum(RuleSet::none());
        ASSERT_EQ(optimum(RuleSet::all()), unpruned) << "seed " << seed;
        ASSERT_EQ(optimum({all_rules[seed % all_rules.size()]}), unpruned) << "seed " << seed;
    }
}

}  // namespace
}  // namespace sokoscope::test
