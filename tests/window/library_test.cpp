#include <SDL_events.h>

#include "model/model.h"
#include "ui/kit/context.h"
#include "ui/kit/exchange.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

constexpr std::string_view three_levels =
    "Alpha\n\n#####\n#@$.#\n#####\n\n"
    "100%s ##lost\n\n#####\n# $.#\n#####\n\n"
    "倉庫番 推箱子\n\n######\n#@ $.#\n######\n";

class LibraryWindow : public WindowTest {
protected:
    void wait_for_reading() {
        ASSERT_TRUE(run_until([&] { return !model().library.busy(); }));
        run_frames(3);
    }

    void open_library() {
        press("ctrl+o");
        wait_for_reading();
    }
};

TEST_F(LibraryWindow, OpensABuiltInLevelByMouse) {
    start();
    click("Choose a level");
    click("First steps");
    click("Turn");
    EXPECT_EQ(workspace().title(), "Turn");
    EXPECT_FALSE(workspace().library_open);
}

TEST_F(LibraryWindow, WorksFromTheKeyboard) {
    start();
    open_library();
    EXPECT_TRUE(shows("Sasquatch I"));
    press("ctrl+Down Right Return");
    EXPECT_EQ(workspace().collection()->title, "First steps");
    EXPECT_EQ(workspace().index(), 1U);

    open_library();
    press("ctrl+f");
    type("microban dungeon");
    EXPECT_TRUE(shows("1 level"));
    press("Return");
    EXPECT_EQ(workspace().collection()->title, "Microban I");
    EXPECT_EQ(workspace().index(), 154U);
}

TEST_F(LibraryWindow, ListsADroppedFileWithItsInvalidLevel) {
    start();
    drop_file(home.write("three.sok", three_levels).string());
    wait_for_reading();
    EXPECT_EQ(workspace().title(), "Alpha");
    open_library();
    EXPECT_TRUE(shows("100%s ##lost"));
    EXPECT_TRUE(shows("the level has no player"));
    press("Right Return");
    EXPECT_EQ(workspace().title(), "Alpha");
    EXPECT_TRUE(shows("three.sok:9: level 2: the level has no player"));
    press("Right Return");
    EXPECT_EQ(workspace().title(), "倉庫番 推箱子");
}

TEST_F(LibraryWindow, KeepsTheLevelWhenAFileIsBad) {
    start();
    drop_file(home.write("bad.slc", "<?xml version='1.0'?>\n<a>\n</b>").string());
    wait_for_reading();
    EXPECT_TRUE(shows("bad.slc:3: the XML is broken"));
    EXPECT_EQ(workspace().title(), "Seven boxes");
}

TEST_F(LibraryWindow, PastesALevelAndCopiesThePosition) {
    start();
    ui::copy_to_clipboard("> Try this:\n> ######\n> #@$ .#\n> ######\n");
    press("ctrl+v");
    wait_for_reading();
    EXPECT_EQ(workspace().entry().grid, Grid::from_symbols("######\n#@$ .#\n######"));

    start_on("######\n#@$ .#\n######", {.moves = Route{Direction::right}});
    press("ctrl+c");
    EXPECT_EQ(ui::clipboard_text(), "######\n# @$.#\n######\n");
}

TEST_F(LibraryWindow, PastedLevelsAreAllBackAtTheNextStart) {
    start();
    ui::copy_to_clipboard("One\n#####\n#@$.#\n#####\n\nTwo\n#####\n#.$@#\n#####\n");
    press("ctrl+v");
    wait_for_reading();
    press("Next");
    start();
    EXPECT_EQ(workspace().title(), "Two");
    press("Prior");
    EXPECT_EQ(workspace().title(), "One");

    start_on("######\n#@$ .#\n######");
    press("ctrl+o");
    EXPECT_TRUE(shows("Pasted levels"));
}

TEST_F(LibraryWindow, RenamesDeletesAndBringsBackTheUsersOwn) {
    start();
    for (const char* text : {"#@$.#", "#####\n#@$ #\n#####"}) {
        ui::copy_to_clipboard(text);
        press("ctrl+v");
    }
    workspace().notices.age(100);
    press("ctrl+o");
    EXPECT_TRUE(shows("Unfinished"));
    EXPECT_TRUE(is_painted_cleanly());
    click("Rename or delete");
    click("Name");
    press("ctrl+a");
    type("Hall");
    EXPECT_TRUE(is_painted_cleanly());
    press("Return");
    EXPECT_EQ(workspace().title(), "Hall");

    press("Delete");
    EXPECT_TRUE(shows("Moved “Hall” to Deleted"));
    press("ctrl+z");
    EXPECT_TRUE(shows("“Hall” is back"));
    click("Rename or delete");
    click("Delete");
    start();
    press("ctrl+o");
    click("Deleted");
    click("Hall");
    click("Bring it back");
    EXPECT_FALSE(shows("Deleted"));
    click("Hall");
    EXPECT_EQ(workspace().title(), "Hall");

    press("ctrl+o Delete");
    for (const char* control : {"Deleted", "Erase all…", "Erase all for good"}) {
        click(control);
    }
    EXPECT_EQ(model().library.mine.saved().items.size(), 1);
}

TEST_F(LibraryWindow, JoinsTheLinesOfDroppedText) {
    start();
    for (const char* line : {"#####", "#@$.#", "#####"}) {
        SDL_Event event{.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(line)}};
        SDL_PushEvent(&event);
    }
    ASSERT_TRUE(run_until([&] { return workspace().title() != "Seven boxes"; }));
    EXPECT_EQ(workspace().entry().grid, Grid::from_symbols("#####\n#@$.#\n#####"));
}

TEST_F(LibraryWindow, BrowsesToAFileAndRemembersIt) {
    std::filesystem::create_directory(home.path() / "mine");
    home.write("mine/three.sok", three_levels);
    start();
    open_library();
    press("ctrl+o");
    type((home.path() / "nothing").string());
    press("Return");
    EXPECT_TRUE(shows("There is no file"));

    type((home.path() / "mine").string());
    press("Return");
    type("thr");
    press("Return");
    wait_for_reading();
    EXPECT_EQ(workspace().title(), "Alpha");
    press("ctrl+Down");
    click("Examples");
    click("One box");

    start();
    open_library();
    click("three.sok");
    wait_for_reading();
    click("Alpha");
    EXPECT_EQ(workspace().title(), "Alpha");
}

TEST_F(LibraryWindow, TheBrowserAsksBeforeReplacingAFile) {
    const auto picture = home.write("old.png", "old");
    start();
    const auto save_as_old = [&] {
        press("ctrl+e");
        click("Its dead cells");
        type((home.path() / "old").string());
        press("Return");
    };
    save_as_old();
    EXPECT_TRUE(shows("old.png exists already"));
    click("Close");
    EXPECT_EQ(contents_of(picture), "old");
    save_as_old();
    press("Return");
    EXPECT_TRUE(run_until([&] { return contents_of(picture) != "old"; }));
}

TEST_F(LibraryWindow, DrawsOnlyTheThumbnailsInSightOfTenThousand) {
    std::string text;
    for (int number = 1; number <= 10'000; ++number) {
        text += "#####\n#@$.#\n#####\nTitle: Room " + std::to_string(number) + "\n\n";
    }
    start_on(text);
    const std::size_t boards_behind = ui::context().now.boards.size();
    open_library();
    EXPECT_LT(ui::context().now.boards.size(), boards_behind + 60);
    click_at(area_of("Room 1").centre(), 5);
    click_at(area_of("Room 8").centre(), 5);
    EXPECT_ANY_THROW(area_of("Room 1"));
    const Rect list = area_of("Levels");
    const Rect bar{list.right() + 2, list.y, 12, list.height};
    drag({bar.centre().x, bar.y + 8}, {bar.centre().x, bar.bottom() + 20});
    EXPECT_TRUE(shows("Room 9999"));
    press("End Left Return");
    EXPECT_EQ(workspace().title(), "Room 9999");
}

}  // namespace
}  // namespace sokoscope::test
