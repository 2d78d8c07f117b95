#include "model/model.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

class LessonsWindow : public WindowTest {
protected:
    Lessons& lessons() { return model().lessons; }
    bool was_right() { return lessons().answer().outcome() == Answer::Outcome::right; }
};

TEST_F(LessonsWindow, TheFirstLessonCanBeDoneWithTheKeyboardAlone) {
    start();
    press("ctrl+5");
    EXPECT_TRUE(shows("What a state is"));
    press("Right Down Left Down Right");
    EXPECT_TRUE(shows("Solved in 5 moves and 2 pushes"));

    press("Return 9 Return");
    EXPECT_TRUE(shows("That is every floor cell"));
    press("8 Return");
    EXPECT_TRUE(was_right());

    press("Return 2");
    EXPECT_TRUE(shows("Not so"));
    EXPECT_TRUE(shows("A wall is in the way"));
    EXPECT_TRUE(shows("New: state 1"));
    press("Return 2");
    EXPECT_TRUE(was_right());

    press("Return Right");
    EXPECT_EQ(lessons().watch().search().counters().expanded, 3U);
    press("space");
    ASSERT_TRUE(run_until([&] { return was_right(); }));
    press("Return");
    EXPECT_TRUE(shows("The queue and its layers"));
    EXPECT_TRUE(lessons().is_finished(0));
}

TEST_F(LessonsWindow, CellsAreMarkedWithTheMouseOrTheKeys) {
    start({.lesson = 6, .step = 2});
    for (const auto& [x, y] : {std::pair{1, 1}, {2, 1}, {4, 1}, {5, 1}, {1, 2}, {5, 4}}) {
        click_at(square(x, y));
    }
    click("Check");
    EXPECT_TRUE(shows("The crossed cell is a goal"));
    click_at(square(5, 4));
    press("Left Left space Return");
    EXPECT_TRUE(was_right());
}

TEST_F(LessonsWindow, AStateIsPickedByItsBoardAndThenExpanded) {
    start({.lesson = 2, .step = 2});
    ASSERT_TRUE(run_until([&] { return !lessons().is_moving(); }));
    click("Choice " + std::to_string(lessons().answer().task<ChoiceQuestion>()->right + 1));
    EXPECT_TRUE(was_right());
    EXPECT_TRUE(shows("Expanding state 6"));
}

TEST_F(LessonsWindow, ALecturerCanClickThroughAnswersAndPickALesson) {
    start({.lesson = 8});
    press("h");
    ASSERT_TRUE(run_until([&] { return !lessons().is_moving(); }));
    EXPECT_TRUE(board().boxes[0].guilty);
    press("Next Next");
    EXPECT_TRUE(shows("Step 2 of 5"));
    EXPECT_TRUE(shows("The answer"));
    press("Next Prior");
    EXPECT_TRUE(shows("Step 2 of 5"));
    press("l Down Down Down Return");
    EXPECT_TRUE(shows("Why the first solution is shortest"));
}

TEST_F(LessonsWindow, ATeachersFileOpensAndAFaultyOneIsNamed) {
    const std::string opening =
        R"({"format": "sokoscope-lesson", "version": 1, "title": "Mine %s##",)"
        "\n";
    const auto good = home.write(
        "good.json", opening + R"("steps": [{"level": ["@$ ."], "say": "{floor} cells"}]})");
    const auto bad = home.write("bad.json", opening + R"("steps": [{"level": ["@$ ."]}]})");
    start({.mode = Mode::lessons});
    drop_file(bad.string());
    ASSERT_TRUE(run_until([&] { return !lessons().is_opening_file(); }));
    EXPECT_TRUE(shows("bad.json:2: steps[0]: \"say\" is missing"));
    EXPECT_TRUE(shows("What a state is"));

    click("All lessons");
    click("Open a lesson file…");
    type(good.string());
    press("Return");
    ASSERT_TRUE(run_until([&] { return !lessons().is_opening_file(); }));
    EXPECT_TRUE(shows("Mine %s##"));

    start({.path = good.string()});
    EXPECT_TRUE(shows("4 cells"));
}

TEST_F(LessonsWindow, ATeachersLessonResumesAtItsStepEvenIfItsFileHasGone) {
    const auto file = home.write(
        "mine.json", R"({"format": "sokoscope-lesson", "version": 1, "title": "Mine", "steps": [)"
                     R"({"level": ["@$ ."], "say": "First words"}, {"say": "Last words"}]})");
    start({.path = file.string()});
    press("Return");
    start();
    ASSERT_TRUE(run_until([&] { return !lessons().is_opening_file(); }));
    EXPECT_TRUE(shows("Last words"));
    EXPECT_TRUE(lessons().is_finished(lessons().list().size() - 1));

    quit();
    std::filesystem::remove(file);
    start();
    ASSERT_TRUE(run_until([&] { return !lessons().is_opening_file(); }));
    EXPECT_TRUE(shows("Last words"));
    EXPECT_THAT(workspace().notices.showing(), testing::IsEmpty());
}

}  // namespace
}  // namespace sokoscope::test
