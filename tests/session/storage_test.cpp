#include <gmock/gmock.h>

#include <thread>

#include "host/user_folders.h"
#include "session/stored_samples.h"

namespace sokoscope {
namespace {

using test::Visit;

TEST_F(Storage, AWinWithHelpLeavesTheBestsOfVersionOneAsTheyAre) {
    const std::string bytes = test::contents_of(solutions);
    Visit visit(home);
    visit.model().play.bookmark();
    visit.model().play.replay_moves(route_of("urRR"));
    visit.model().play.seek(SIZE_MAX);
    visit.start();
    EXPECT_EQ(test::contents_of(solutions), bytes);
    const Play& play = visit.model().play;
    EXPECT_EQ(play.best().fewest_moves, "rRR");
    EXPECT_EQ(play.logbook().best_with_help().fewest_moves, "durRR");
    EXPECT_TRUE(play.logbook().has_bookmark("d"));
    EXPECT_TRUE(play.game().is_helped());
}

TEST_F(Storage, WhatOneWindowForgotTheOtherDoesNotBringBack) {
    ASSERT_TRUE(save_a_solution());
    Store one{folders};
    Store two{folders};
    SavedState first = one.load(troubles);
    first.records.bookmarks["@$."] = {{"u", {"Old"}}, {"d", {"Kept"}}};
    ASSERT_TRUE(save(one, first));
    SavedState second = two.load(troubles);

    first.records.best.erase("@$.");
    first.records.bookmarks["@$."].erase("u");
    second.records.best["@$ ."] = {"RR", "RR"};
    second.records.bookmarks["@$."]["l"] = {"New", true};
    ASSERT_TRUE(save(one, first) && save(two, second));
    const PlayRecords both = load().records;
    EXPECT_FALSE(both.best.contains("@$."));
    EXPECT_TRUE(both.best.contains("@$ ."));
    EXPECT_EQ(both.bookmarks.at("@$."), (Bookmarks{{"d", {"Kept"}}, {"l", {"New", true}}}));
}

TEST_F(Storage, WritesAllThatItReads) {
    SavedState state = load();
    const test::ScratchFolder other;
    Store fresh{{other.path() / "a/b", other.path() / "c", other.path() / "d"}};
    EXPECT_TRUE(save(fresh, state));
    EXPECT_EQ(Store{fresh.folders}.load(troubles), load());
    EXPECT_THAT(troubles, testing::IsEmpty());
}

TEST_F(Storage, KeepsTheUsersSettingsAndNotTheBorrowedOnes) {
    Settings expected = load().settings;
    Visit visit(home, {.overlays = Overlays(), .light_theme = false, .ui_scale = 2});
    expected.ui_scale = visit.workspace().settings.ui_scale = 1.5;
    visit.start();
    EXPECT_EQ(visit.workspace().settings, expected);
}

TEST_F(Storage, KeepsTheLessonsThatEitherWindowFinished) {
    Visit visit(home);
    Store other{folders};
    SavedState state = other.load(troubles);
    state.lessons.finished.insert("assets/lessons/05-pushes.json");
    ASSERT_TRUE(save(other, state));

    visit.model().lessons.open(2);
    visit.close();
    EXPECT_EQ(load().lessons.finished.size(), 2);
    EXPECT_EQ(load().lessons.place.lesson, "assets/lessons/03-shortest.json");
}

TEST_F(Storage, FindsTheLevelAgainInAFileThatHasChanged) {
    Visit visit(home);
    visit.drop(home.write("mine.xsb", "#####\n#@$.#\n#####\n"));
    home.write("mine.xsb", "#####\n#.$@#\n#####\n\n#####\n#@$.#\n#####\n");
    visit.start();
    EXPECT_EQ(visit.workspace().index(), 1);
}

TEST_F(Storage, ComesBackToTheSameLevelOfEveryKindOfCollection) {
    home.write("folder/zq.xsb", "#####\n#@$.#\n#####\n");
    home.write("folder/zr.xsb", "#####\n#.$@#\n#####\n");
    Visit visit(home);
    visit.drop(home.path() / "folder");
    visit.library().published_folder = cavepacker_folder();
    for (const char* query : {"microban 2", "examples 2", "folder zr", "earlier draft"}) {
        if (visit.find(query).empty() && !std::filesystem::exists(cavepacker_folder())) {
            continue;
        }
        visit.open(query);
        const std::string shelf = visit.library().current_shelf();
        const std::size_t index = visit.workspace().index();
        visit.start();
        EXPECT_EQ(visit.library().current_shelf(), shelf) << query;
        EXPECT_TRUE(visit.library().has_current_level()) << query;
        EXPECT_EQ(visit.workspace().index(), index) << query;
    }
}

TEST_F(Storage, SavesWhileRunningAndNotOnlyAtTheEnd) {
    Visit visit(home);
    visit.workspace().settings.light = Light::everything;
    for (int wait = 0; wait < 2000 && load().settings.light != Light::everything; ++wait) {
        visit.frame();
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    EXPECT_EQ(load().settings.light, Light::everything);
}

TEST_F(Storage, AFaultIsToldUntilItIsMended) {
    Visit visit(home);
    const auto blocker = home.write("data/sokoscope/copies", "A file where the folder belongs.");
    visit.paste("#@$.#\n\n#@$ .#\n");
    visit.save();
    visit.workspace().notices.age(1000);
    EXPECT_THAT(visit.notices(), testing::HasSubstr("Not saved"));
    std::filesystem::remove(blocker);
    visit.save();
    EXPECT_EQ(visit.notices(), "");
    visit.start();
    EXPECT_EQ(visit.workspace().collection()->entries.size(), 2);
}

TEST_F(Storage, AGameStaysThatAnotherWindowHasUndone) {
    Visit one(home);
    one.paste("#####\n#@  #\n#  $#\n#  .#\n#####\n");
    one.play("rr");
    one.save();
    Visit two(home);
    two.model().play.seek(0);
    two.play("dd");
    two.close();
    one.start();
    EXPECT_THAT(one.attempts(), testing::IsSupersetOf({"rr", "dd"}));
}

TEST_F(Storage, SetsADamagedFileAsideAndKeepsTheOthers) {
    const std::string head = R"({"format": "sokoscope-solutions", "version": 1, "boards": )";
    const std::vector<std::string> damaged{
        "",
        head,
        "[]",
        head + "7}",
        head + R"({"@$.": {"fewest_moves": "x"}}})",
        head + std::string(100'000, '[') + std::string(100'000, ']') + "}"};
    for (std::size_t index = 0; index < damaged.size(); ++index) {
        troubles.clear();
        home.write("data/sokoscope/solutions.json", damaged[index]);
        EXPECT_EQ(load().records.games.size(), 1);
        EXPECT_TRUE(troubled_by("solutions.json was damaged")) << index;
        EXPECT_EQ(test::contents_of(solutions.string() + ".damaged-" + std::to_string(index + 1)),
                  damaged[index]);
    }
    EXPECT_TRUE(save_a_solution());
}

TEST_F(Storage, WritesAllAgainIfAFileIsDamagedWhileRunning) {
    Store store{folders};
    SavedState state = store.load(troubles);
    home.write("data/sokoscope/solutions.json", "?");
    state.records.best["@$."] = {"R", "R"};
    EXPECT_TRUE(save(store, state));
    EXPECT_EQ(load().records.best.size(), 2);
}

TEST_F(Storage, NeverOverwritesAFileFromANewerVersion) {
    const std::string newer = R"({"version": 2, "anything": []})";
    home.write("data/sokoscope/solutions.json", newer);
    EXPECT_FALSE(save_a_solution());
    EXPECT_THAT(troubles, testing::Each(testing::HasSubstr("newer version")));
    EXPECT_EQ(test::contents_of(solutions), newer);
}

TEST_F(Storage, LetsTwoWindowsKeepEachOthersRecords) {
    Store one{folders};
    Store two{folders};
    SavedState first = one.load(troubles);
    SavedState second = two.load(troubles);
    first.settings.light_theme = false;
    second.settings.ui_scale = 2;
    first.records.games["one"] = {{"r"}};
    second.records.games["two"] = {{"l"}};
    first.records.best["both"] = {"RRR", "RRR"};
    second.records.best["both"] = {"uulR", "uulR"};
    ASSERT_TRUE(save(one, first) && save(two, second));

    const SavedState both = load();
    EXPECT_FALSE(both.settings.light_theme);
    EXPECT_EQ(both.settings.ui_scale, 2);
    EXPECT_EQ(both.records.games.size(), 3);
    EXPECT_EQ(both.records.best.at("both"), (BestSolutions{"RRR", "uulR"}));
}

TEST_F(Storage, LosesNothingWhenTwoWindowsWriteAtOnce) {
    constexpr int saves = 10;
    const auto window = [&](const std::string& name) {
        std::vector<std::string> ignored;
        Store store{folders};
        SavedState state;
        for (int board = 0; board < saves; ++board) {
            state.records.best[name + std::to_string(board)] = {"R", "R"};
            do {
                state = store.sync(state, Store::Scope::changed_files, ignored);
            } while (store.is_behind && ignored.size() < 20);
        }
    };
    std::thread other(window, "other");
    window("this");
    other.join();
    EXPECT_EQ(load().records.best.size(), 1 + 2 * saves);
}

}  // namespace
}  // namespace sokoscope
