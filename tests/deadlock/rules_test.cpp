#include <gmock/gmock.h>

#include "deadlock/corners.h"
#include "deadlock/detector.h"
#include "deadlock/squares.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

// The level's start with each guilty box as B and each cell of the evidence as x.
std::string marked(const Level& level, const Evidence& evidence) {
    std::string rows = to_grid(level.board, level.start).to_symbols();
    const auto mark = [&](const std::vector<Cell>& cells, char symbol) {
        for (const Cell cell : cells) {
            rows.at(level.board.y_of(cell) * (level.board.width() + 1) + level.board.x_of(cell)) =
                symbol;
        }
    };
    mark(evidence.cells, 'x');
    mark(evidence.boxes, 'B');
    return rows;
}

std::optional<Evidence> deadlock_in(std::string_view rows, RuleSet rules = RuleSet::all()) {
    const Level level = level_of(rows);
    return find_deadlock(level.board, level.start, rules);
}

void expect_caught(std::string_view rows, Rule rule, std::string_view marks,
                   const std::string& words) {
    const std::optional<Evidence> evidence = deadlock_in(rows);
    ASSERT_TRUE(evidence);
    EXPECT_EQ(name_of(evidence->rule), name_of(rule));
    EXPECT_EQ(marked(level_of(rows), *evidence), marks);
    EXPECT_THAT(evidence->sentence, HasSubstr(words));
}

TEST(RuleNames, RoundTripAndRejectNonsense) {
    for (const char* text : {"none", "all", "corners", "squares,corral"}) {
        EXPECT_EQ(name_of(parse_rules(text).value()), text);
    }
    EXPECT_EQ(parse_rules("freeze,corners"), (RuleSet{Rule::corners, Rule::freeze}));
    for (const char* text : {"", "corner", "corners,", ",corners", "all,corners"}) {
        EXPECT_FALSE(parse_rules(text)) << text;
    }
}

TEST(DeadCells, OfTheTwoExamples) {
    const Board seven = seven_box_example().board;
    EXPECT_EQ(seven.floor_cells().size(), 30U);
    EXPECT_EQ(dead_corners(seven).size(), 6U);
    EXPECT_EQ(dead_squares(seven).size(), 7U);
    EXPECT_THAT(dead_corners(seven), testing::IsSubsetOf(dead_squares(seven)));

    const Board one = one_box_example().board;
    EXPECT_EQ(one.floor_cells().size(), 16U);
    EXPECT_EQ(dead_corners(one).size(), 6U);
    EXPECT_EQ(dead_squares(one).size(), 11U);
}

TEST(DeadCells, AreWhatThePullsLeaveOut) {
    const Board board = seven_box_example().board;
    std::vector<int> distance(board.cell_count(), -1);
    for (const Cell goal : board.floor_goals()) {
        distance[goal] = 0;
    }
    for (const Pull& pull : pulls_from_goals(board)) {
        ASSERT_GE(distance[pull.from], 0);
        ASSERT_EQ(distance[pull.to], -1);
        EXPECT_EQ(board.neighbour(pull.from, pull.direction), pull.to);
        EXPECT_TRUE(board.is_floor(board.neighbour(pull.to, pull.direction)));
        EXPECT_EQ(pull.distance, distance[pull.from] + 1);
        distance[pull.to] = pull.distance;
    }
    std::vector<Cell> unreached = board.floor_cells();
    std::erase_if(unreached, [&](Cell cell) { return distance[cell] >= 0; });
    EXPECT_EQ(unreached, dead_squares(board));
}

TEST(Rules, SpareBoxesTurnAllOffAndSpareGoalsOnlyCorral) {
    const Level spare_box = level_of("$@$.");
    EXPECT_TRUE(sound_rules(spare_box.board).empty());
    EXPECT_THAT(dead_corners(spare_box.board), IsEmpty());
    EXPECT_THAT(dead_squares(spare_box.board), IsEmpty());
    EXPECT_FALSE(find_deadlock(spare_box.board, spare_box.start));
    EXPECT_EQ(name_of(sound_rules(level_of(".@$.").board)), "corners,squares,freeze,matching");
}

TEST(Corners, ShowTheWallsThatAreOnTheGrid) {
    expect_caught("#$  \n @ .\n", Rule::corners, "xB  \n @ .\n", "corner");
}

TEST(Squares, ShowWhereTheBoxCanStillGo) {
    expect_caught(" $  \n @. \n    \n", Rule::squares, "xBxx\n @. \n    \n", "never reach a goal");
}

TEST(Freeze, CatchesTwoBoxesOnAWallAndSparesABystander) {
    expect_caught(". $* \n     \n @  *\n", Rule::freeze, ". BB \n     \n @  *\n",
                  "These boxes can never move again, and");
}

TEST(Freeze, SparesAGroupOnGoalsAndOneThatCanBeTakenApart) {
    EXPECT_FALSE(deadlock_in(" ** \n    \n@$ .\n"));
    EXPECT_FALSE(deadlock_in("      \n .$$. \n  $.  \n      \n@     \n"));
}

TEST(Freeze, CountsPushesOntoDeadSquaresAsNone) {
    expect_caught("##*##\n# $ #\n## ##\n#@. #\n", Rule::freeze, "#xBx#\n#xBx#\n## ##\n#@. #\n",
                  "except onto a dead square");
}

TEST(Matching, NamesTheBoxesThatShareTooFewGoals) {
    expect_caught(" $ . $ \n       \n @ .   \n       \n", Rule::matching,
                  " B x B \n       \n @ .   \n       \n", "These 2 boxes can reach only 1 goal");
}

TEST(Matching, CatchesAWalledOffBox) {
    expect_caught("@$..#$\n", Rule::matching, "@$..#B\n", "walled off");
    EXPECT_FALSE(deadlock_in("@$. #*\n"));
}

TEST(Matching, WorksPastOneWordOfGoals) {
    const std::string goals = std::string(70, '*') + "\n";
    EXPECT_FALSE(deadlock_in(goals + "\n@$.\n\n", {Rule::matching}));
    EXPECT_EQ(deadlock_in(goals + "\n@ .\n $\n", {Rule::matching}).value().boxes.size(), 1U);
}

TEST(Corral, CatchesADoorThatCanOnlyBePushedShut) {
    expect_caught("#######\n#   ###\n#@. $ #\n#   ###\n", Rule::corral,
                  "#######\n#   ###\n#@. Bx#\n#   ###\n", "seals off");
}

TEST(Corral, SparesOneThatCanBeOpenedOrFinished) {
    EXPECT_FALSE(deadlock_in("#   ###\n#@  $.#\n#   ###\n"));
    EXPECT_FALSE(deadlock_in("#   #   \n#@. $   \n#   #   \n"));
}

TEST(Corral, CatchesAGoalThatIsSealedInByBoxesOnGoals) {
    EXPECT_TRUE(deadlock_in("     \n @$  \n     \n#**##\n#  .#\n", {Rule::corral}));
    EXPECT_FALSE(deadlock_in("     \n @$. \n     \n#**##\n#  ##\n", {Rule::corral}));
}

TEST(Detector, CreditsTheFirstRuleThatIsOn) {
    const Level level = level_of("$   \n @. \n    \n");
    const auto credited = [&](RuleSet rules) {
        return DeadlockDetector(level.board, rules).check_push(level.start, level.start.boxes[0]);
    };
    EXPECT_EQ(credited(RuleSet::all()), Rule::corners);
    EXPECT_EQ(credited({Rule::squares, Rule::freeze}), Rule::squares);
    EXPECT_EQ(credited({Rule::freeze, Rule::matching}), Rule::freeze);
    EXPECT_EQ(credited({Rule::matching}), Rule::matching);
    EXPECT_EQ(credited(RuleSet::none()), std::nullopt);
}

}  // namespace
}  // namespace sokoscope::test
