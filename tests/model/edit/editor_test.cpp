#include "model/edit/editor.h"

#include <gmock/gmock.h>

#include <thread>

#include "formats/read.h"
#include "formats/write.h"
#include "model/built_in.h"
#include "model/edit/reshape.h"
#include "model/library/library.h"
#include "support/random_level.h"
#include "support/scratch_folder.h"

namespace sokoscope {
namespace {

Draft draft_of(std::string_view rows) {
    return Draft(Grid::from_symbols(rows));
}

std::vector<std::string> problems_in(std::string_view rows) {
    std::vector<std::string> words;
    for (const DraftProblem& problem : review_draft(Grid::from_symbols(rows)).problems) {
        words.push_back(problem.words);
    }
    return words;
}

TEST(Draft, PaintsADragWithoutGapsAsOneStepOfUndo) {
    Draft draft = draft_of("    \n    \n");
    draft.paint_line(Brush::wall, {-2, 0}, {3, 0});
    draft.paint_line(Brush::wall, {3, 0}, {3, 9});
    draft.end_stroke();
    EXPECT_EQ(draft.grid().to_symbols(), "####\n   #\n");
    draft.undo();
    EXPECT_FALSE(draft.can_undo());
    draft.redo();
    EXPECT_EQ(draft.grid().to_symbols(), "####\n   #\n");
}

TEST(Draft, PutsBoxesAndThePlayerOnGoals) {
    Draft draft = draft_of("@$#.\n");
    draft.paint_line(Brush::goal, {0, 0}, {2, 0});
    draft.end_stroke();
    draft.paint_line(Brush::box, {3, 0}, {3, 0});
    EXPECT_EQ(draft.grid().to_symbols(), "+*.*\n");
}

TEST(Draft, CarriesThePlayerOverWalls) {
    Draft draft = draft_of("@ # \n");
    for (int x = 1; x <= 3; ++x) {
        draft.paint_line(Brush::player, {x - 1, 0}, {x, 0});
    }
    EXPECT_EQ(draft.grid().to_symbols(), "  #@\n");
}

TEST(Reshape, TurnsMirrorsShiftsResizesAndTrims) {
    const Grid grid = Grid::from_symbols("@$.\n#  \n");
    EXPECT_EQ(rotated_clockwise(grid).to_symbols(), "#@\n $\n .\n");
    EXPECT_EQ(mirrored_left_right(grid).to_symbols(), ".$@\n  #\n");
    EXPECT_EQ(mirrored_top_bottom(grid).to_symbols(), "#  \n@$.\n");
    EXPECT_EQ(shifted(grid, Direction::right).to_symbols(), ".@$\n # \n");
    EXPECT_EQ(resized(grid, 4, 0).to_symbols(), "@$. \n");
    EXPECT_EQ(resized(grid, 999, 1).width(), max_board_side);
    EXPECT_EQ(cropped(Grid::from_symbols(" @$.#  \n")).to_symbols(), " @$.#\n");
}

TEST(DraftReview, NamesProblemsAsTheyArise) {
    using testing::ElementsAre;
    EXPECT_THAT(problems_in("   \n"), ElementsAre("No player", "No box", "No goal"));
    EXPECT_THAT(problems_in("@$$ .\n"), ElementsAre(testing::StartsWith("2 boxes, 1 goal")));
    EXPECT_THAT(problems_in("$@ .\n"), ElementsAre("1 box can never reach a goal"));
    EXPECT_THAT(problems_in("@$.#$.\n"), ElementsAre("2 boxes or goals are walled off"));
    EXPECT_THAT(problems_in("@$.@\n"), ElementsAre("2 players"));
    EXPECT_THAT(problems_in("@$.#*\n"), testing::IsEmpty());
}

TEST(DraftReview, ShowsDeadCellsBeforeThereIsAPlayer) {
    EXPECT_THAT(review_draft(Grid::from_symbols("  .\n")).dead,
                testing::ElementsAre(GridPoint{0, 0}));
}

class EditMode : public testing::Test {
protected:
    EditMode() {
        workspace.mode = Mode::edit;
        editor.update();
    }

    Status verdict() {
        do {
            std::this_thread::yield();
            editor.update();
        } while (editor.checker().busy());
        return editor.checker().now()->status.value();
    }

    void paint(Brush brush, GridPoint square) {
        editor.draft.paint_line(brush, square, square);
        editor.draft.end_stroke();
    }

    Workspace workspace;
    Library library{workspace};
    Editor editor{workspace, library};
    test::ScratchFolder folder;
};

TEST_F(EditMode, ChecksEachChangeInTheBackground) {
    editor.take_in(entry_of(Grid::from_symbols("@$ .\n")));
    EXPECT_EQ(verdict(), Status::solved);
    paint(Brush::wall, {2, 0});
    editor.update();
    EXPECT_FALSE(editor.checker().now()->status);
    EXPECT_EQ(verdict(), Status::unsolvable);
}

TEST_F(EditMode, BlamesTheBoxesThatMakeADraftUnsolvableUntilItChanges) {
    editor.take_in(entry_of(Grid::from_symbols("   #  \n  @$  \n . #  \n*  #  \n")));
    EXPECT_EQ(verdict(), Status::unsolvable);
    const DraftFindings& findings = *editor.checker().now();
    EXPECT_THAT(findings.diagnosis.value().culprits.boxes,
                testing::ElementsAre(findings.level.board.cell_at(3, 1)));
    paint(Brush::floor, {3, 0});
    editor.update();
    EXPECT_FALSE(editor.checker().now()->diagnosis);
}

TEST_F(EditMode, SaysHowTheLastEditChangedTheOptimum) {
    const auto fewest_moves = [&] {
        verdict();
        return words_on_fewest(Metric::moves, *editor.checker().now(), editor.checker().before());
    };
    editor.take_in(entry_of(Grid::from_symbols("     \n@  $.\n     \n")));
    editor.update();
    paint(Brush::wall, {1, 1});  // The first draft has not been checked yet.
    EXPECT_EQ(fewest_moves(), "5 (was 3)");
    paint(Brush::wall, {4, 0});
    EXPECT_EQ(fewest_moves(), "5 (same)");
    editor.take_in(entry_of(Grid::from_symbols("@$.\n")));
    EXPECT_EQ(fewest_moves(), "1");
}

TEST(DraftFindings, NeverCompareTwoUpperBounds) {
    DraftFindings longer{Level(Grid::from_symbols(" @$.\n"))};
    DraftFindings shorter = longer;
    longer.offer(route_of("lrR"));
    shorter.offer(route_of("R"));
    EXPECT_EQ(words_on_fewest(Metric::moves, shorter, &longer), "at most 1");
    shorter.offer(route_of("R"), Metric::moves);
    EXPECT_EQ(words_on_fewest(Metric::moves, shorter, &longer), "1");
    EXPECT_EQ(words_on_fewest(Metric::moves, longer, &shorter), "at most 3");
}

TEST(DraftFindings, WallsOnAllTheUnneededFloorChangeNeitherOptimum) {
    std::size_t walls = 0;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        DraftFindings findings{test::random_level(seed)};
        const Board& board = findings.level.board;
        for (const Metric metric : {Metric::pushes, Metric::moves}) {
            findings.offer(solve(findings.level, {.aim = aim_for(metric)}).route, metric);
        }
        Grid walled = to_grid(board, findings.level.start);
        for (const Cell cell : findings.unneeded_floor) {
            walled.at(board.x_of(cell), board.y_of(cell)).wall = true;
            ++walls;
        }
        const Level level(walled);
        EXPECT_EQ(solve(level, {.aim = Aim::fewest_moves}).moves, findings.bests[0].count) << seed;
        EXPECT_EQ(solve(level, {.aim = Aim::fewest_pushes}).pushes, findings.bests[1].count)
            << seed;
    }
    EXPECT_GT(walls, 50);
}

TEST_F(EditMode, PointsOutABoxThatNeverMoves) {
    editor.take_in(entry_of(Grid::from_symbols("@$.\n* #\n")));
    verdict();
    const DraftFindings& findings = *editor.checker().now();
    EXPECT_THAT(findings.unmoved_boxes, testing::ElementsAre(findings.level.board.cell_at(0, 1)));
    EXPECT_THAT(findings.unneeded_floor, testing::ElementsAre(findings.level.board.cell_at(1, 1)));
}

TEST_F(EditMode, KeepsTheAuthorInTheLibraryAndInFiles) {
    editor.author = "A. Painter";
    editor.update();
    const std::string id = editor.item();
    editor.take_blank_sheet();
    editor.open(id);
    for (const Format format : {Format::xsb, Format::sok, Format::slc, Format::json}) {
        const auto file = folder.path() / "level";
        editor.author = "A. Painter";
        ASSERT_TRUE(editor.save_as(file, format));
        EXPECT_EQ(read_file(file).entries[0].author, library.mine.find(id)->level.author);
        ASSERT_TRUE(editor.save_into(file, false));
        editor.author = "B. Mender";
        ASSERT_TRUE(editor.save_into(file, true));
        EXPECT_EQ(read_file(file).entries.back().author, "B. Mender") << name_of(format);
    }
}

TEST_F(EditMode, ShowsTheCurrentLevelUntilTheDraftIsTheUsersOwn) {
    EXPECT_EQ(editor.draft.grid(), workspace.entry().grid);
    paint(Brush::floor, {0, 0});
    const Grid own = editor.draft.grid();
    editor.open_in(Mode::play);
    EXPECT_EQ(workspace.entry().grid, own);
    editor.update();

    workspace.open(built_in_collection("built-in:levels/examples.sok"));
    workspace.mode = Mode::edit;
    editor.update();
    EXPECT_EQ(editor.draft.grid(), own);

    workspace.step_level(1);
    editor.update();
    EXPECT_EQ(editor.draft.grid(), workspace.entry().grid);
    EXPECT_EQ(library.mine.find(library.mine.ids(false).at(0))->level.board, own);
}

TEST_F(EditMode, SavesInEveryFormat) {
    editor.take_in(entry_of(Grid::from_symbols("#####\n#@$.#\n#####\n")));
    const auto file = folder.path() / "level.txt";
    for (const Format format : all_formats) {
        ASSERT_TRUE(editor.save_as(file, format)) << name_of(format);
        EXPECT_EQ(test::contents_of(file), write_collection({.entries = {editor.entry()}}, format));
        EXPECT_EQ(read_file(file).entries.at(0).grid, editor.draft.grid()) << name_of(format);
    }
}

TEST_F(EditMode, SavesIntoACollectionAndKeepsItsOtherLevelsAndNotes) {
    const auto file = folder.write("mine.sok",
                                   "Notes on my levels.\n\n"
                                   "One\n#####\n#@$.#\n#####\nA remark.\n\n"
                                   "Two\n######\n#@$ .#\n######\n");
    const Collection before = read_file(file);
    workspace.open(std::make_shared<const Collection>(before), 1);
    editor.update();
    editor.draft.replace(mirrored_left_right(editor.draft.grid()));
    ASSERT_TRUE(editor.save_into(file, true));
    ASSERT_TRUE(editor.save_into(file, false));

    const Collection after = read_file(file);
    ASSERT_EQ(after.entries.size(), 3);
    EXPECT_EQ(after.entries[0].grid, before.entries[0].grid);
    EXPECT_EQ(after.entries[1].grid, editor.draft.grid());
    EXPECT_THAT(test::contents_of(file), testing::HasSubstr("Notes on my levels."));
    EXPECT_THAT(test::contents_of(file), testing::HasSubstr("A remark."));
}

TEST_F(EditMode, ANewTitleAloneIsTheUsersOwnWork) {
    EXPECT_EQ(editor.item(), "");
    editor.title = "Mine";
    editor.update();
    EXPECT_EQ(library.mine.find(editor.item())->title, "Mine");
}

TEST_F(EditMode, LeavesAloneAFileThatIsNoCollection) {
    const auto file = folder.write("diary.txt", "Dear diary.\n");
    EXPECT_FALSE(editor.save_into(file, false));
    EXPECT_EQ(test::contents_of(file), "Dear diary.\n");
    EXPECT_THAT(workspace.notices.showing().back().text, testing::HasSubstr("diary.txt"));
}

TEST(EditorHandOver, LeavesOutTheUnusedEdgesAndKeepsTheDraft) {
    Workspace workspace;
    Library library(workspace);
    Editor editor(workspace, library);
    const Grid level = Grid::from_symbols("#####\n#@$.#\n#####");
    editor.take_in(entry_of(resized(level, 12, 9)));
    editor.open_in(Mode::play);
    EXPECT_EQ(workspace.entry().grid, level);
    EXPECT_EQ(editor.draft.grid().width(), 12);
}

}  // namespace
}  // namespace sokoscope
