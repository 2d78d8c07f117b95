#include "model/edit/toolbox.h"

#include <gtest/gtest.h>

namespace sokoscope {
namespace {

class EditTools : public testing::Test {
protected:
    void start(std::string_view rows, EditTool tool) {
        draft = Draft(Grid::from_symbols(rows));
        toolbox.choose(tool);
    }

    void stroke(std::initializer_list<GridPoint> points, Brush brush = Brush::wall,
                bool copies = false) {
        toolbox.begin(*points.begin(), brush, copies);
        for (const GridPoint point : points) {
            toolbox.go_on(point);
        }
        toolbox.end();
    }

    std::string picture() const { return draft.grid().to_symbols(); }

    Draft draft{Grid()};
    Toolbox toolbox{draft};
};

TEST_F(EditTools, ARectangleOfWallIsARoomAndOneStepOfUndo) {
    start("    \n $  \n    \n", EditTool::rectangle);
    stroke({{0, 0}, {9, 9}, {2, 2}});
    EXPECT_EQ(picture(), "### \n#$# \n### \n");
    draft.undo();
    EXPECT_FALSE(draft.can_undo());
    stroke({{2, 2}, {0, 0}}, Brush::goal);
    EXPECT_EQ(picture(), "... \n.*. \n... \n");
}

TEST_F(EditTools, FillStopsAtWhatLooksDifferent) {
    start("  # \n $# \n## #\n", EditTool::fill);
    stroke({{0, 0}}, Brush::goal);
    EXPECT_EQ(picture(), "..# \n.$# \n## #\n");
    stroke({{3, 0}}, Brush::player);
    EXPECT_EQ(picture(), "..#@\n.$# \n## #\n") << "there is only ever one player";
}

TEST_F(EditTools, AStrokeThatChangesNothingIsNoStepOfUndo) {
    start("#  \n", EditTool::rectangle);
    stroke({{0, 0}, {2, 0}, {0, 0}});
    stroke({{-3, 0}});
    EXPECT_EQ(picture(), "#  \n");
    EXPECT_FALSE(draft.can_undo());
}

TEST_F(EditTools, ASelectionGivesBackWhatItPassedOver) {
    start("@$.#  \n", EditTool::select);
    stroke({{0, 0}, {1, 0}});
    EXPECT_FALSE(draft.can_undo());
    stroke({{1, 0}, {3, 0}});
    EXPECT_EQ(picture(), "  @$  \n");
    toolbox.move_selection({7, 0});
    EXPECT_EQ(picture(), "  .#@$\n");
    toolbox.clear_selection();
    EXPECT_EQ(picture(), "  .#  \n");
}

TEST_F(EditTools, ACopyLeavesThePlayerBehind) {
    start("@$  \n", EditTool::select);
    stroke({{0, 0}, {1, 0}});
    stroke({{0, 0}, {2, 0}}, Brush::wall, true);
    EXPECT_EQ(picture(), "@$ $\n");
}

TEST_F(EditTools, AnotherChangeEndsTheSelectionAndTheStroke) {
    start("$   \n", EditTool::select);
    stroke({{0, 0}});
    toolbox.begin({0, 0}, Brush::wall);
    toolbox.go_on({3, 0});
    draft.replace(Grid::from_symbols("#\n"));
    toolbox.go_on({1, 0});
    toolbox.move_selection({1, 0});
    EXPECT_FALSE(toolbox.selection());
    EXPECT_EQ(picture(), "#\n");
}

}  // namespace
}  // namespace sokoscope
