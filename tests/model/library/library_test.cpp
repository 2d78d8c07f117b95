#include "model/library/library.h"

#include <gmock/gmock.h>

#include <thread>

#include "host/user_folders.h"
#include "model/library/folder_view.h"
#include "support/scratch_folder.h"

namespace sokoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class LibraryModel : public testing::Test {
protected:
    void settle() {
        while (library.busy()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            library.update();
        }
    }

    void show() {
        library.prepare_to_show();
        settle();
    }

    std::vector<std::string> shelves_in(Shelf::Section section) const {
        std::vector<std::string> names;
        for (const Shelf& shelf : library.shelves()) {
            if (shelf.section == section) {
                names.push_back(shelf.name + " " + std::to_string(shelf.size()));
            }
        }
        return names;
    }

    std::vector<std::string> listed_titles() const {
        std::vector<std::string> titles;
        for (const auto [shelf, level] : library.listed()) {
            titles.push_back(display_title(*library.shelves()[shelf].collection, level));
        }
        return titles;
    }

    ScratchFolder files;
    ScratchFolder package;
    Workspace workspace;
    Library library{workspace, package.path()};
};

TEST_F(LibraryModel, StartsWithTheExamplesAndGroupsThePackageBySet) {
    for (const char* name : {"gri0001.sok", "grigrspecial0001.sok", "microban01_0001.sok",
                             "microban01_0002.sok", "microban01_0001.sol"}) {
        package.write(name, "#@$.#");
    }
    EXPECT_TRUE(library.shelves().empty());
    show();
    EXPECT_EQ(library.shelves().at(0).name, "Examples");
    EXPECT_TRUE(library.is_current(library.listed().at(0)));
    EXPECT_THAT(shelves_in(Shelf::Section::published),
                ElementsAre("Microban I 2", "Grigr 1", "Grigr Special 1"));
}

TEST_F(LibraryModel, AFolderGathersItsSingleLevels) {
    files.write("a10.xsb", "#@$.#");
    files.write("a9.xsb", "#@$ .#");
    files.write("broken.json", "[\"");
    files.write("set.sok", "Collection: Set\n\n#@$.#\n\n#@$.#");
    files.write("notes.txt", "Nothing here");
    library.open_path(files.path().string());
    settle();
    EXPECT_EQ(workspace.title(), "a9");
    EXPECT_THAT(listed_titles(), ElementsAre("a9", "a10", "broken"));
    EXPECT_THAT(shelves_in(Shelf::Section::yours), ElementsAre(testing::EndsWith(" 3"), "Set 2"));
    EXPECT_FALSE(library.open(library.listed()[2]));
    EXPECT_THAT(workspace.notices.showing().back().text,
                HasSubstr("broken.json:1: the JSON is broken"));
}

TEST_F(LibraryModel, OpeningAgainReadsTheFileAnew) {
    const std::string path = files.write("my set.xsb", "#@$.#").string();
    library.open_path(path);
    settle();
    files.write("my set.xsb", "#@$.#\n\n#@$.#");
    library.open_text("file://" + files.path().string() + "/my%20set.xsb\r\n");
    library.open_text("no level at all");
    settle();
    EXPECT_THAT(shelves_in(Shelf::Section::yours), ElementsAre("my set.xsb 2"));
    EXPECT_EQ(workspace.collection()->entries.size(), 2U);
    EXPECT_EQ(workspace.notices.showing().back().text, "Pasted text: no level found");
}

TEST_F(LibraryModel, SearchesEveryShelfByTitleAuthorAndNumber) {
    library.open_text(
        "Collection: Zqx\n\nÉtude qq\n#@$.#\n\n倉庫\n#@$.#\nAuthor: Wwv\n\nqq seven\n#@$.#");
    settle();
    show();
    const auto found = [&](const char* query) {
        library.search(query);
        return listed_titles();
    };
    EXPECT_THAT(found("QQ étude"), ElementsAre("Étude qq"));
    EXPECT_THAT(found("庫"), ElementsAre("倉庫"));
    EXPECT_THAT(found("wwv"), ElementsAre("倉庫"));
    EXPECT_THAT(found("zqx 3"), ElementsAre("qq seven"));
    EXPECT_THAT(found("seven"), testing::IsSupersetOf({"qq seven", "Seven boxes"}));
    EXPECT_EQ(listed_titles().at(0), "qq seven");
}

TEST_F(LibraryModel, RemembersRecentFilesAndSaysWhichAreGone) {
    const ScratchFolder state;
    for (const char* name : {"first.xsb", "gone.xsb"}) {
        Library earlier(workspace, package.path());
        earlier.keep_recent_files_in(state.path());
        earlier.read_now(files.write(name, "#@$.#").string());
    }
    std::filesystem::remove(files.path() / "gone.xsb");
    library.keep_recent_files_in(state.path());
    show();
    const std::size_t first = shelves_in(Shelf::Section::built_in).size();
    library.choose_shelf(first);
    library.choose_shelf(first + 1);
    settle();
    EXPECT_THAT(shelves_in(Shelf::Section::yours), ElementsAre("gone.xsb 0", "first.xsb 1"));
    EXPECT_THAT(library.shelves()[first].trouble, HasSubstr("no such file"));
    EXPECT_THAT(listed_titles(), ElementsAre("Level 1"));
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
