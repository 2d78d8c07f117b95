// What each release stored must open whole. The samples were written by those releases.

#include "session/snapshot.h"
#include "session/stored_samples.h"

namespace sokoscope::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

TEST_F(Storage, OpensWhatTheFirstReleaseStored) {
    Visit visit(home);
    for (int run = 0; run < 2; ++run, visit.start()) {
        Model& model = visit.model();
        EXPECT_EQ(visit.notices(), "");
        EXPECT_EQ(model.workspace.settings, (Settings{true,
                                                      1.25,
                                                      true,
                                                      true,
                                                      true,
                                                      Light::off,
                                                      false,
                                                      false,
                                                      {false, true, true, true}}));
        EXPECT_EQ(model.workspace.mode, Mode::play);
        EXPECT_EQ(model.workspace.title(), "Corridor");
        EXPECT_EQ(model.play.game().played(), "d");
        EXPECT_EQ(model.play.game().line(), "durR");
        EXPECT_EQ(model.play.best(), (BestSolutions{"rRR", "rRR"}));
        EXPECT_FALSE(model.play.game().is_helped());
        EXPECT_EQ(how_solved(model.workspace.entry(), model.play.records()), Solved::alone);
        EXPECT_EQ(model.lessons.place(), (LessonPlace{"assets/lessons/02-queue.json", 2}));
        EXPECT_TRUE(model.lessons.is_finished(0));
        EXPECT_FALSE(model.lessons.is_finished(1));
        EXPECT_TRUE(model.lessons.has_passed(1));
        EXPECT_EQ(model.editor.title, "Unfinished");
        EXPECT_EQ(model.editor.draft.grid().to_symbols(), "#$ \n#.*\n");
        EXPECT_THAT(visit.own_shelves(), ElementsAre("My levels 2", "gone.sok 0", "Pasted text 1"));
        EXPECT_THAT(visit.find("forum"), ElementsAre("From a forum"));
        EXPECT_THAT(visit.find("earlier draft"), ElementsAre("Earlier draft 1"));
    }
}

TEST_F(Storage, WhatWasMigratedAndErasedStaysErased) {
    Visit visit(home);
    for (const std::string& id : visit.library().mine.ids(false)) {
        visit.library().mine.erase(id);
    }
    visit.start();
    EXPECT_THAT(visit.own_shelves(), ElementsAre("My levels 0"));
}

class SecondRelease : public testing::Test {
protected:
    // The samples name their files as /levels/NAME.
    SecondRelease() {
        std::filesystem::copy(source_path("tests/data/stored-1b"), home.path(),
                              std::filesystem::copy_options::recursive);
        for (const std::string name : {"recent", "lessons"}) {
            const std::string file = "state/sokoscope/" + name + ".json";
            std::string text = contents_of(home.path() / file);
            for (std::size_t at = 0; (at = text.find("\"/levels/", at)) != text.npos;) {
                text.replace(at + 1, 8, whole_path_in_json());
            }
            home.write(file, text);
        }
    }

    std::string whole_path_in_json() const {
        std::string escaped;
        for (const char letter :
             (std::filesystem::canonical(home.path()) / "files" / "").string()) {
            escaped.append(letter == '\\' ? 2 : 1, letter);
        }
        return escaped;
    }

    static void expect_the_users_work(Visit& visit) {
        EXPECT_EQ(visit.workspace().title(), "Another");
        EXPECT_EQ(visit.workspace().index(), 1);
        EXPECT_EQ(visit.model().play.game().played(), "L");
        EXPECT_EQ(visit.model().editor.draft.grid().count(&Tile::wall), 2);
        EXPECT_THAT(visit.find("my levels draft"), ElementsAre("Earlier draft 1", "Draft"));
        const PlayRecords records = visit.model().play.records();
        EXPECT_EQ(records.games.size(), 3);
        EXPECT_EQ(records.best.at("@$.").fewest_moves, "R");
        EXPECT_EQ(records.helped.at("@ $  .").fewest_moves, "rRRR");
        EXPECT_TRUE(records.bookmarks.at("@ $  .").contains("r"));
        EXPECT_EQ(visit.workspace().reading.known_legends.size(), 1);
    }

    ScratchFolder home;
};

TEST_F(SecondRelease, OpensWholeAndKeepsCopiesOfItsFiles) {
    Visit visit(home);
    for (int run = 0; run < 2; ++run, visit.start()) {
        expect_the_users_work(visit);
        EXPECT_THAT(visit.own_shelves(),
                    UnorderedElementsAre("My levels 2", "Pasted text 2", "Pair 2", "other.txt 1",
                                         "Corners 0"));
        EXPECT_EQ(visit.model().lessons.list().back().title, "Corners");
        EXPECT_EQ(visit.model().lessons.place().lesson, visit.model().lessons.list().back().name);
        std::filesystem::remove_all(home.path() / "files");
    }
}

TEST_F(SecondRelease, ItsExportIsImported) {
    const ScratchFolder other;
    Visit visit(other);
    visit.drop(home.path() / "sokoscope-data.json");
    expect_the_users_work(visit);
    const SavedState once = snapshot_of(visit.model());
    visit.drop(home.path() / "sokoscope-data.json");
    EXPECT_EQ(snapshot_of(visit.model()), once);
}

}  // namespace
}  // namespace sokoscope::test
