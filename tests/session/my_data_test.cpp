#include <fmt/format.h>

#include "model/storage/merge.h"
#include "session/snapshot.h"
#include "session/visit.h"

namespace sokoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class TwoComputers : public testing::Test {
protected:
    ScratchFolder home;
    ScratchFolder other_home;
    Visit here{home};
    Visit there{other_home};
};

TEST_F(TwoComputers, AnImportDropsNothingToMakeRoom) {
    for (auto [visit, side] : {std::pair{&here, "here"}, {&there, "there"}}) {
        PlayRecords records;
        for (int game = 0; game < 301; ++game) {
            records.games[fmt::format("{} {}", side, game)] = {{"r"}, 0, 1};
        }
        visit->model().play.restore(records);
        for (int draft = 0; draft < 15; ++draft) {
            visit->draw("@$" + std::string(draft, ' ') + ".\n", fmt::format("{} {}", side, draft));
        }
    }
    here.paste(there.my_data());
    EXPECT_THAT(here.notices(), HasSubstr("Merged 15 levels, 0 collections, 301 games"));
    here.start();
    EXPECT_EQ(here.model().play.records().games.size(), 602);
    EXPECT_THAT(here.own_shelves(), ElementsAre("My levels 30"));
}

TEST_F(TwoComputers, AnExportHoldsTheLevelsOfFilesButNotTheirPaths) {
    there.drop(other_home.write("private folder/set.sok", "Kept\n#@$.#\nAuthor: Me\n\n#@$#\n"));
    const std::string data = there.my_data();
    EXPECT_THAT(data, Not(HasSubstr("private folder")));
    here.paste(data);
    here.start();
    EXPECT_THAT(here.own_shelves(), ElementsAre("My levels 0", "set.sok 2"));
    EXPECT_EQ(here.workspace().entry().author, "Me");
    EXPECT_FALSE(here.workspace().collection()->entries.at(1).valid());

    there.paste(data);
    EXPECT_THAT(there.own_shelves(), ElementsAre("My levels 0", "set.sok 2"));
    EXPECT_FALSE(there.library().current_file().empty());
}

TEST_F(TwoComputers, SettingsAreImportedWhateverTheSystemsTheme) {
    here.workspace().settings.light_theme = true;  // As the window sets it from the system.
    here.workspace().settings.rulers = true;
    there.workspace().settings.ui_scale = 1.5;
    there.workspace().settings.own_theme = true;
    here.paste(there.my_data());
    EXPECT_EQ(here.workspace().settings,
              (Settings{.ui_scale = 1.5, .own_theme = true, .rulers = true}));
}

TEST_F(TwoComputers, BothVersionsOfALevelStayHoweverOftenTheyAreMerged) {
    here.draw("@$.\n", "Twins");
    there.paste(here.my_data());
    here.model().editor.draft.replace(Grid::from_symbols("@$ .\n"));
    there.model().editor.draft.replace(Grid::from_symbols("@$  .\n"));
    for (int round = 0; round < 2; ++round) {
        here.paste(there.my_data());
        EXPECT_THAT(here.find("twins"), ElementsAre("Twins", "Twins"));
        EXPECT_EQ(here.model().editor.draft.grid().to_symbols(), "@$ .\n");
    }
}

TEST_F(TwoComputers, AFalseSolutionDoesNotDisplaceOurs) {
    const std::string board = "@$ .|    ";
    here.model().play.restore({.best = {{board, {"duRR", "duRR"}}}});
    there.model().play.restore({.best = {{board, {"R", "RR"}}}});
    here.paste(there.my_data());
    EXPECT_EQ(here.model().play.records().best.at(board), (BestSolutions{"RR", "RR"}));
}

TEST_F(TwoComputers, WhatCannotBeReadChangesNothing) {
    here.go_to(Mode::play);
    const SavedState before = snapshot_of(here.model());
    for (const auto& [rest, words] :
         {std::pair{R"("version": 3, "stored": {}})", "newer version"},
          {R"("version": 1, "stored": {"games": {"games": 3}}})", "damaged"},
          {R"("version": 2, "stored": {"library": {"items": {"a": {"kind": "lesson", "title": "",
              "added": 1, "deleted": false, "copy": "../games.json"}}}}})",
           "damaged"},
          {R"("version": 2, "stor)", "damaged"}}) {
        here.workspace().notices.age(100);
        here.paste(std::string(R"({"format": "sokoscope-data", )") + rest);
        EXPECT_THAT(here.notices(), HasSubstr(words)) << rest;
    }
    EXPECT_EQ(snapshot_of(here.model()), before);
}

TEST(Merging, KeepsBothGamesAndBothNamesOfABookmark) {
    EXPECT_EQ(merged(GamesByBoard(), {{"a", {{"R"}, 0, 1}}}, {{"a", {{"d r"}, 0, 2}}}).at("a"),
              (GameHistory{{"d r", "R"}, 1, 1}));
    const auto named = [](const char* title) { return BookmarksByBoard{{"a", {{"r", {title}}}}}; };
    EXPECT_EQ(merged(BookmarksByBoard(), named("Mine"), named("Yours")), named("Mine / Yours"));
}

}  // namespace
}  // namespace sokoscope::test
