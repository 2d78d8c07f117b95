#include <gmock/gmock.h>

#include <thread>

#include "core/replay.h"
#include "formats/read.h"
#include "model/model.h"
#include "model/storage/autosave.h"
#include "model/storage/my_data.h"
#include "model/storage/snapshot.h"
#include "model/storage/stored_samples.h"
#include "support/examples.h"
#include "support/scratch_folder.h"

namespace sokoscope {
namespace {

TEST_F(Storage, MyDataMovesEverythingToANewMachine) {
    Model old;
    old.autosave.emplace(old, folders);
    ASSERT_TRUE(save_a_solution("@$ ."));  // In another window.
    const auto file = home.write("any name", my_data_text(old));
    EXPECT_TRUE(is_my_data(file));
    EXPECT_FALSE(is_my_data(solutions));

    Model fresh;
    import_my_data(fresh, file);
    SavedState moved = snapshot_of(fresh);
    EXPECT_EQ(moved.records.best.erase("@$ ."), 1);
    EXPECT_EQ(moved, snapshot_of(old));
}

TEST(MyData, MergesWithoutLosingEitherSide) {
    const std::string board = "@$ .|    ";
    SavedState ours{
        .draft = {Grid::from_symbols("#@"), "Mine"}, .lessons = {{"a"}}, .pasted_text = "#@$.#\n"};
    ours.records = {{{board, {{"R"}, 0, 1}}}, {{board, {"duRR", "duRR"}}}};
    SavedState theirs{.draft = {Grid::from_symbols("#$"), "Theirs"},
                      .lessons = {{"b"}},
                      .pasted_text = "#@$ .#\n"};
    theirs.records = {{{board, {{"d r"}, 0, 2}}, {"@$.", {{"R"}, 0, 1}}}, {{board, {"R", "RR"}}}};

    const SavedState both = merged_states(ours, theirs);
    EXPECT_EQ(both.records.games.at(board), (GameHistory{{"d r", "R"}, 1, 1}));
    EXPECT_TRUE(both.records.games.contains("@$."));
    EXPECT_EQ(both.records.best.at(board), (BestSolutions{"RR", "RR"})) << "R alone is no win";
    EXPECT_EQ(both.draft, (SavedDraft{ours.draft.board, "Mine", {theirs.draft.board}}));
    EXPECT_THAT(both.lessons.finished, testing::ElementsAre("a", "b"));
    EXPECT_EQ(read_collection(both.pasted_text, "").entries.size(), 2);
    EXPECT_EQ(merged_states(both, theirs), both);
}

TEST_F(Storage, MyDataRefusesWhatItCannotReadAndChangesNothing) {
    Model model;
    const SavedState before = snapshot_of(model);
    for (const char* text :
         {"", "[1]", R"({"format": "sokoscope-data", "version": 2, "stored": {}})",
          R"({"format": "sokoscope-data", "version": 1, "stored": {"games": {"games": 3}}})"}) {
        EXPECT_THROW(import_my_data(model, home.write("data.json", text)), FormatError) << text;
    }
    EXPECT_EQ(snapshot_of(model), before);
}

TEST_F(Storage, OpensTheFilesOfVersionOne) {
    Model model;
    const Autosave autosave(model, folders);
    model.play.update({});
    EXPECT_THAT(model.workspace.notices.showing(), testing::IsEmpty());
    EXPECT_EQ(model.workspace.settings,
              (Settings{true, 1.25, true, true, true, false, false, {false, true, true, true}}));
    EXPECT_EQ(model.workspace.mode, Mode::play);
    EXPECT_EQ(model.workspace.title(), "Corridor");
    EXPECT_EQ(model.play.game().played(), "d");
    EXPECT_EQ(model.play.game().line(), "durR");
    EXPECT_EQ(model.play.best(), (BestSolutions{"rRR", "rRR"}));
    EXPECT_TRUE(model.play.logbook().best_with_help().empty());
    EXPECT_FALSE(model.play.game().is_helped());
    EXPECT_EQ(how_solved(model.workspace.entry(), model.play.records()), Solved::alone);
    RecentFiles recent;
    recent.keep_in(folders.state, model.workspace.notices);
    EXPECT_THAT(recent.paths(), testing::ElementsAre("/levels/gone.sok"));
    EXPECT_EQ(model.library.shelves().at(0).collection->entries.at(0).title, "From a forum");
    EXPECT_EQ(model.lessons.index(), 1);
    EXPECT_EQ(model.lessons.step_index(), 2);
    EXPECT_TRUE(model.lessons.list()[0].finished);
    EXPECT_FALSE(model.lessons.list()[1].finished);
    EXPECT_EQ(model.editor.title, "Unfinished");
    EXPECT_EQ(model.editor.draft.grid().to_symbols(), "#$ \n#.*\n");
    model.editor.draft.undo();
    EXPECT_EQ(model.editor.draft.grid().to_symbols(), "@$.\n");
}

TEST_F(Storage, AWinWithHelpLeavesTheBestsOfVersionOneAsTheyAre) {
    const std::string bytes = test::contents_of(solutions);
    Model model;
    Autosave autosave(model, folders);
    model.play.update({});
    model.play.bookmark();
    model.play.replay_moves(route_of("urRR"));
    model.play.seek(SIZE_MAX);
    EXPECT_THAT(autosave.finish(), testing::IsEmpty());
    EXPECT_EQ(test::contents_of(solutions), bytes);

    Model next;
    const Autosave again(next, folders);
    next.play.update({});
    EXPECT_EQ(next.play.best().fewest_moves, "rRR");
    EXPECT_EQ(next.play.logbook().best_with_help().fewest_moves, "durRR");
    EXPECT_TRUE(next.play.logbook().has_bookmark("d"));
    EXPECT_TRUE(next.play.game().is_helped());
    Model moved;
    import_my_data(moved, home.write("data.json", my_data_text(next)));
    EXPECT_EQ(moved.play.records(), next.play.records());
}

TEST_F(Storage, WhatOneWindowForgotTheOtherDoesNotBringBack) {
    ASSERT_TRUE(save_a_solution());
    Store one{folders};
    Store two{folders};
    SavedState first = one.load(troubles);
    first.records.bookmarks["@$."] = {{"u", {"Old"}}, {"d", {"Kept"}}};
    ASSERT_TRUE(one.save(first, troubles));
    SavedState second = two.load(troubles);

    first.records.best.erase("@$.");
    first.records.bookmarks["@$."].erase("u");
    second.records.best["@$ ."] = {"RR", "RR"};
    second.records.bookmarks["@$."]["l"] = {"New", true};
    ASSERT_TRUE(one.save(first, troubles) && two.save(second, troubles));
    const PlayRecords both = load().records;
    EXPECT_FALSE(both.best.contains("@$."));
    EXPECT_TRUE(both.best.contains("@$ ."));
    EXPECT_EQ(both.bookmarks.at("@$."), (Bookmarks{{"d", {"Kept"}}, {"l", {"New", true}}}));
}

TEST_F(Storage, WritesAllThatItReads) {
    const SavedState state = load();
    const test::ScratchFolder other;
    const UserFolders fresh{other.path() / "a/b", other.path() / "c", other.path() / "d"};
    EXPECT_TRUE(Store{fresh}.save(state, troubles));
    EXPECT_EQ(Store{fresh}.load(troubles), state);
    EXPECT_THAT(troubles, testing::IsEmpty());
}

TEST_F(Storage, KeepsTheUsersSettingsAndNotTheBorrowedOnes) {
    Model model;
    Autosave autosave(model, folders);
    Settings expected = model.workspace.settings;
    Settings borrowed = expected;
    borrowed.light_theme = false;
    borrowed.ui_scale = 2;
    borrowed.overlays = {};
    model.workspace.borrow_settings(borrowed);
    expected.ui_scale = model.workspace.settings.ui_scale = 1.5;
    autosave.finish();
    EXPECT_EQ(load().settings, expected);
}

TEST_F(Storage, KeepsTheLessonsThatEitherWindowFinished) {
    Model model;
    Autosave autosave(model, folders);
    Store other{folders};
    SavedState state = other.load(troubles);
    state.lessons.finished.insert("assets/lessons/05-pushes.json");
    ASSERT_TRUE(other.save(state, troubles));

    model.lessons.go_to_step(SIZE_MAX);
    model.lessons.answer().give_up();
    model.lessons.update({}, model.workspace.notices);
    model.lessons.next();
    autosave.finish();
    EXPECT_EQ(load().lessons.finished.size(), 3);
    EXPECT_EQ(load().lessons.lesson, "assets/lessons/03-shortest.json");
}

TEST_F(Storage, FindsTheLevelAgainInAFileThatHasChanged) {
    const auto file = home.write("mine.xsb", "#####\n#@$.#\n#####\n");
    Model first;
    Autosave autosave(first, folders);
    first.workspace.open(read_file(file));
    EXPECT_THAT(autosave.finish(), testing::IsEmpty());

    home.write("mine.xsb", "#####\n#.$@#\n#####\n\n#####\n#@$.#\n#####\n");
    Model second;
    const Autosave again(second, folders);
    EXPECT_EQ(second.workspace.index(), 1);
}

TEST_F(Storage, ComesBackToTheSameLevelOfEveryKindOfCollection) {
    home.write("folder/a.xsb", "#####\n#@$.#\n#####\n");
    home.write("folder/b.xsb", "#####\n#.$@#\n#####\n");
    for (const Collection& collection :
         {built_in_collections().at(1), collections_at(home.path() / "folder").at(0),
          published_sets(cavepacker_folder()).at(0)}) {
        Model first;
        Autosave autosave(first, folders);
        first.workspace.open(std::make_shared<const Collection>(collection), 1);
        autosave.finish();

        Model second;
        const Autosave again(second, folders);
        EXPECT_EQ(second.workspace.collection()->file, collection.file);
        EXPECT_EQ(second.workspace.index(), 1);
    }
}

TEST_F(Storage, SavesWhileRunningAndNotOnlyAtTheEnd) {
    Model model;
    Autosave autosave(model, folders);
    model.workspace.settings.live_light = true;
    autosave.update();
    for (int wait = 0; wait < 2000 && !load().settings.live_light; ++wait) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    EXPECT_TRUE(load().settings.live_light);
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
        EXPECT_EQ(load().draft.title, "Unfinished");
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
    EXPECT_TRUE(store.save(state, troubles));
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
    first.draft.board = Grid(1, 1);
    second.draft.board = Grid(2, 2);
    ASSERT_TRUE(one.save(first, troubles) && two.save(second, troubles));

    const SavedState both = load();
    EXPECT_FALSE(both.settings.light_theme);
    EXPECT_EQ(both.settings.ui_scale, 2);
    EXPECT_EQ(both.records.games.size(), 3);
    EXPECT_EQ(both.records.best.at("both"), (BestSolutions{"RRR", "uulR"}));
    EXPECT_EQ(both.draft.board, second.draft.board);
    EXPECT_EQ(both.draft.earlier.back(), first.draft.board);
}

TEST_F(Storage, LosesNothingWhenTwoWindowsWriteAtOnce) {
    constexpr int saves = 10;
    const auto window = [&](const std::string& name) {
        std::vector<std::string> ignored;
        Store store{folders};
        SavedState state;
        for (int board = 0; board < saves; ++board) {
            state.records.best[name + std::to_string(board)] = {"R", "R"};
            while (!store.save(state, ignored) && ignored.size() < 20) {
            }
        }
    };
    std::thread other(window, "other");
    window("this");
    other.join();
    EXPECT_EQ(load().records.best.size(), 1 + 2 * saves);
}

}  // namespace
}  // namespace sokoscope
