#include "classroom/course/zip.h"
#include "model/model.h"
#include "support/marked_class.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

class ClassWindow : public WindowTest {
protected:
    bool is_marked() {
        const bool is_done = run_until([&] { return !model().marking.marks().empty(); });
        run_frames(3);
        return is_done;
    }
};

TEST_F(ClassWindow, ADroppedZipIsMarkedAndAClickPlaysTheFault) {
    start();
    drop_file(home.write("homework.zip", zip_of(small_class())).string());
    ASSERT_TRUE(is_marked());
    EXPECT_TRUE(shows("homework.zip · 3 students"));
    click("Mark only levels 1 to 2");
    ASSERT_TRUE(is_marked());
    EXPECT_TRUE(shows("Ada · 100 points"));
    EXPECT_THAT(model().marking.gradebook(), testing::HasSubstr("\nBo,85,start-unmarked,"));
    EXPECT_EQ(files_in_zip(model().marking.feedback()).size(), 3U);

    click("Mistake The start is not marked");
    EXPECT_TRUE(shows("Bo · 85 points"));
    EXPECT_TRUE(is_painted_cleanly());
    click("Hide the names");
    EXPECT_FALSE(shows("Bo ·"));
    click("Play this trace");
    ASSERT_TRUE(run_until([&] { return model().watch.shown_fault() != nullptr; }));
    run_frames(2);
    EXPECT_TRUE(shows("a state expanded twice"));

    click("Class");
    click("Judged as");
    click("A*");
    ASSERT_TRUE(is_marked());
    EXPECT_EQ(model().marking.marks()[0].grade.verdict(), Verdict::cannot_judge);
}

TEST_F(ClassWindow, TakesAClassListOtherLettersAndOwnLevels) {
    const auto choose = [&](const char* button, const std::filesystem::path& file) {
        click("Judged as");
        click(button);
        run_frames(3);
        type(file.string());
        press("Return");
        run_frames(2);
        return is_marked();
    };
    const std::vector<TextFile> work{{"Ada/1.txt", "-\na\nd\n"}, {"Bo/1.txt", "-\nd\na\n"}};
    const std::vector<TextFile> levels{{"7.sok", "#######\n# @ $.#\n#######\n"},
                                       {"Bo.sok", "#######\n#.$ @ #\n#######\n"}};
    start();
    drop_file(home.write("homework.zip", zip_of(work)).string());
    ASSERT_TRUE(is_marked());
    click("Judged as");
    run_frames(3);
    EXPECT_TRUE(is_painted_cleanly());
    press("Escape");
    run_frames(2);
    ASSERT_TRUE(choose("Add the class list…", home.write("empty.csv", "1,2\n")));
    EXPECT_TRUE(shows("the list needs a header"));
    ASSERT_TRUE(
        choose("Add the class list…", home.write("list.csv", "ID,Name\n7,Ada\n8,Bo\n9,Cy\n")));
    EXPECT_THAT(model().marking.gradebook(), testing::HasSubstr("\nCy,9,0,"));
    ASSERT_TRUE(choose("Each student's own levels…", home.write("own.zip", zip_of(levels))));
    EXPECT_TRUE(shows("no file has the name or the id of Cy"));

    click("Judged as");
    click("Letters");
    type("wsad");
    ASSERT_TRUE(is_marked());
    EXPECT_THAT(model().marking.gradebook(),
                testing::HasSubstr("\nAda,7,100,,right,Right,right\nBo,8,100,"));
    model().marking.play(1, 0);
    ASSERT_TRUE(run_until([&] { return !model().marking.is_showing(); }));
    EXPECT_EQ(model().workspace.entry().grid.to_symbols(), levels[1].text);
}

TEST_F(ClassWindow, AStudentsOwnTracesGiveTheSameReport) {
    start();
    for (const TextFile& file : small_class()) {
        if (file.name.starts_with("Bo")) {
            drop_file(home.write(file.name, file.text).string());
        }
    }
    ASSERT_TRUE(is_marked());
    EXPECT_TRUE(shows("The start is not marked"));
    click("Watch");
    EXPECT_FALSE(model().marking.is_showing());
}

}  // namespace
}  // namespace sokoscope::test
