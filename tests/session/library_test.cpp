#include "model/library/folder_view.h"
#include "model/library/gather.h"
#include "session/visit.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class LibraryModel : public testing::Test {
protected:
    MyLibrary& mine() { return visit.library().mine; }
    Editor& editor() { return visit.model().editor; }

    ScratchFolder home;
    ScratchFolder files;
    Visit visit{home};
};

TEST_F(LibraryModel, GroupsThePackageBySet) {
    for (const char* name : {"gri0001.sok", "grigrspecial0001.sok", "microban01_0001.sok",
                             "microban01_0002.sok", "microban01_0001.sol"}) {
        files.write(name, "#@$.#");
    }
    std::vector<std::string> sets;
    for (const Collection& set : published_sets(files.path())) {
        sets.push_back(set.title + " " + std::to_string(set.entries.size()));
    }
    EXPECT_THAT(sets, ElementsAre("Microban I 2", "Grigr 1", "Grigr Special 1"));
}

TEST_F(LibraryModel, OpensAtTheCurrentLevel) {
    EXPECT_EQ(visit.find("").at(0), "Seven boxes");
    EXPECT_TRUE(visit.library().is_current(visit.library().listed().at(0)));
}

TEST_F(LibraryModel, AFolderGathersItsSingleLevels) {
    files.write("f/a10.xsb", "#@$.#");
    files.write("f/a9.xsb", "#@$ .#");
    files.write("f/broken.json", "[\"");
    files.write("f/set.sok", "Collection: Set\n\n#@$.#\n\n#@$.#");
    files.write("f/notes.txt", "Nothing here");
    visit.drop(files.path() / "f");
    for (int run = 0; run < 2; ++run, visit.start()) {
        EXPECT_EQ(visit.workspace().title(), "a9");
        EXPECT_THAT(visit.own_shelves(), ElementsAre("My levels 0", "f 3", "Set 2"));
        EXPECT_THAT(visit.find(""), ElementsAre("a9", "a10", "broken"));
        EXPECT_FALSE(visit.library().open(visit.library().listed()[2]));
        EXPECT_THAT(visit.notices(), HasSubstr("broken.json:1: the JSON is broken"));
    }
}

TEST_F(LibraryModel, FollowsAFileAndOutlastsIt) {
    const auto file = files.write("my set.xsb", "#@$.#");
    visit.drop(file);
    files.write("my set.xsb", "#@$.#\n\n#@$ .#");
    visit.paste("file://" + files.path().string() + "/my%20set.xsb\r\n");
    EXPECT_THAT(visit.own_shelves(), ElementsAre("My levels 0", "my set.xsb 2"));
    std::filesystem::remove(file);
    visit.start();
    EXPECT_THAT(visit.own_shelves(), ElementsAre("My levels 0", "my set.xsb 2"));
    EXPECT_EQ(
        std::distance(std::filesystem::directory_iterator(folders_in(home).data / "copies"), {}),
        1);
}

TEST_F(LibraryModel, ALevelThatGoesFromItsFileCanBeBroughtBack) {
    visit.drop(files.write("set.xsb", "zq one\n#@$.#\n\nzq two\n#@$ .#"));
    files.write("set.xsb", "zq three\n#@$  .#");
    visit.start();
    EXPECT_THAT(visit.find("zq"), ElementsAre("zq three"));
    mine().set_deleted(mine().ids(true).at(0), false);
    EXPECT_THAT(visit.find("zq older"), ElementsAre("zq one", "zq two"));
}

TEST_F(LibraryModel, KeepsAnyNumberOfFilesOfOneName) {
    for (int index = 0; index < 20; ++index) {
        const std::string number = std::to_string(index);
        visit.drop(files.write(number + "/set.xsb", "zq" + number + "\n#@$.#"));
    }
    visit.start();
    EXPECT_EQ(visit.find("zq").size(), 20);
    EXPECT_EQ(visit.own_shelves().at(1), "set.xsb (20) 1");
}

TEST_F(LibraryModel, NoPasteErasesAnotherAndNoneIsKeptTwice) {
    for (const char* text :
         {"#@$.#", "#@$ .#\n\n#@$  .#", "no level", "#@$.#", "#####\n#@$ #\n#####"}) {
        visit.paste(text);
    }
    EXPECT_EQ(visit.workspace().mode, Mode::edit) << "an unfinished board opens in the editor";
    visit.start();
    EXPECT_THAT(visit.own_shelves(), ElementsAre("My levels 2", "Pasted levels 2"));
}

TEST_F(LibraryModel, SearchesEveryShelfByTitleAuthorAndNumber) {
    visit.paste(
        "Collection: Zqx\n\nÉtude qq\n#@$.#\n\n倉庫\n#@$.#\nAuthor: Wwv\n\nqq seven\n#@$.#");
    visit.start();
    EXPECT_THAT(visit.find("QQ étude"), ElementsAre("Étude qq"));
    EXPECT_THAT(visit.find("庫"), ElementsAre("倉庫"));
    EXPECT_THAT(visit.find("wwv"), ElementsAre("倉庫"));
    EXPECT_THAT(visit.find("zqx 3"), ElementsAre("qq seven"));
    EXPECT_THAT(visit.find("seven"), testing::IsSupersetOf({"qq seven", "Seven boxes"}));
    EXPECT_EQ(visit.find("seven").at(0), "qq seven");
}

TEST_F(LibraryModel, EachDrawingIsALevelOfItsOwnWithItsOwnUndo) {
    visit.draw("@$.\n", "zq A");
    visit.draw("@$ .\n", "zq B");
    visit.start();
    EXPECT_FALSE(editor().draft.can_undo());
    EXPECT_EQ(editor().title, "zq B");
    editor().draft.replace(Grid::from_symbols("@$  .\n"));
    visit.start();
    EXPECT_THAT(visit.find("zq"), ElementsAre("zq A", "zq B")) << "a change makes no twin";
    visit.open("zq A");
    EXPECT_EQ(editor().draft.grid().to_symbols(), "@$.\n");
    EXPECT_FALSE(editor().draft.can_undo());
}

TEST_F(LibraryModel, ABorrowedLevelIsKeptOnlyWhileItDiffers) {
    visit.go_to(Mode::edit);
    EXPECT_THAT(visit.own_shelves(), ElementsAre("My levels 0"));
    editor().draft.replace(Grid::from_symbols("@$.\n"));
    visit.frame();
    EXPECT_THAT(visit.own_shelves(), ElementsAre("My levels 1"));
    editor().draft.undo();
    visit.frame();
    EXPECT_THAT(visit.own_shelves(), ElementsAre("My levels 0"));
}

TEST_F(LibraryModel, ThePlayedLevelFollowsItsDrawing) {
    visit.draw("@$.\n", "Mine");
    editor().open_in(Mode::play);
    visit.go_to(Mode::edit);
    editor().draft.replace(Grid::from_symbols("@$ .\n"));
    visit.go_to(Mode::play);
    EXPECT_EQ(visit.model().play.game().level().board.floor_cells().size(), 4);
}

TEST_F(LibraryModel, WhatIsDeletedCanBeBroughtBackUntilItIsErased) {
    visit.paste("zq one\n#@$.#\n\nzq two\n#@$ .#");
    const std::string id = visit.library().current_shelf();
    mine().rename(id, "Renamed");
    mine().set_deleted(id, true);
    visit.start();
    EXPECT_THAT(visit.own_shelves(), ElementsAre("My levels 0", "Deleted 1"));
    EXPECT_THAT(visit.find("zq"), IsEmpty());
    mine().set_deleted(id, false);
    EXPECT_THAT(visit.find("renamed"), ElementsAre("zq one", "zq two"));
    mine().erase(id);
    visit.close();
    EXPECT_TRUE(std::filesystem::is_empty(folders_in(home).data / "copies"));
}

TEST_F(LibraryModel, TwoWindowsThatChangeOneLevelEachKeepTheirOwn) {
    visit.draw("@$.\n", "zq");
    visit.save();
    Visit other(home);
    editor().draft.replace(Grid::from_symbols("@$ .\n"));
    other.model().editor.draft.replace(Grid::from_symbols("@$  .\n"));
    for (Visit* window : {&visit, &other, &visit}) {
        window->save();
    }
    EXPECT_EQ(visit.find("zq").size(), 2);
    EXPECT_EQ(editor().draft.grid().to_symbols(), "@$ .\n");
    EXPECT_EQ(other.model().editor.draft.grid().to_symbols(), "@$  .\n");
    EXPECT_NE(editor().item(), other.model().editor.item());
}

TEST_F(LibraryModel, ATeachersLessonsStayInTheList) {
    const std::string text = contents_of(source_path("tests/data/stored-1b/files/corners.json"));
    const std::size_t built_in = visit.model().lessons.list().size();
    visit.drop(files.write("a.json", text));
    visit.paste(text + " ");
    visit.model().lessons.open(0);
    std::filesystem::remove(files.path() / "a.json");
    visit.start();
    ASSERT_EQ(visit.model().lessons.list().size(), built_in + 2);
    visit.model().lessons.open(built_in);
    visit.settle();
    EXPECT_EQ(visit.model().lessons.lesson().title, "Corners");
}

TEST_F(LibraryModel, AReplacedLevelIsTheOneThatComesBackAndItsTwinStays) {
    const std::string board = "######\n#@$ .#\n######\n";
    const auto file = files.write("twins.xsb", "; A\n" + board + "\n; B\n" + board);
    visit.start({.path = file.string(), .level = 2, .mode = Mode::edit});
    const Grid changed = Grid::from_symbols("######\n#. $@#\n######\n");
    editor().draft.replace(changed);
    for (int round = 0; round < 2; ++round) {
        ASSERT_TRUE(editor().save_into(editor().file(), true));
        for (const int step : {-1, 1}) {
            visit.settle();
            visit.workspace().step_level(step);
        }
        visit.settle();
        EXPECT_EQ(editor().draft.grid(), changed);
    }
    EXPECT_THAT(contents_of(file), HasSubstr("; A\n" + board + "\n; B\n######\n#. $@#"));
}

TEST_F(LibraryModel, AFolderViewListsFoldersFirstAndStaysPutOnAFault) {
    std::filesystem::create_directory(files.path() / "z");
    for (const char* name : {"b10.PNG", "b9.png", ".hidden.png", "c.txt"}) {
        files.write(name, "");
    }
    FolderView view;
    view.set_endings({".png"});
    ASSERT_TRUE(view.go_to(files.path()));
    EXPECT_FALSE(view.go_to(files.path() / "nowhere"));
    EXPECT_THAT(view.trouble(), HasSubstr("nowhere"));
    const auto named = [](const char* name) { return testing::Field(&FolderItem::name, name); };
    EXPECT_THAT(view.items(), ElementsAre(named("z"), named("b9.png"), named("b10.PNG")));
    view.filter("B1");
    EXPECT_THAT(view.items(), ElementsAre(named("b10.PNG")));
    EXPECT_EQ(view.resolve("~/x"), home_folder() / "x");
}

}  // namespace
}  // namespace sokoscope::test
