#include <functional>
#include <map>

#include "formats/read.h"
#include "session/scenes.h"
#include "session/visit.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Sample {
    std::string text;
    std::function<bool(Visit&)> was_understood;
};

std::map<std::string, Sample> samples() {
    const ScratchFolder home;
    Visit other(home);
    other.draw("@$ .\n", "From afar");
    const auto is_trace = [](Visit& visit) {
        return visit.workspace().mode == Mode::watch && visit.model().watch.trace() != nullptr;
    };
    return {{"levels",
             {"One\n#@$.#\n\nTwo\n#@$ .#\n",
              [](Visit& visit) { return visit.workspace().title() == "One"; }}},
            {"lesson",
             {contents_of(source_path("tests/data/stored-1b/files/corners.json")),
              [](Visit& visit) {
                  return visit.workspace().mode == Mode::lessons &&
                         visit.model().lessons.lesson().title == "Corners";
              }}},
            {"my data",
             {other.my_data(),
              [](Visit& visit) {
                  return visit.find("afar").size() == 1 && visit.own_shelves().size() == 1;
              }}},
            {"trace", {"-\nr\nd\n", is_trace}},
            {"moves",
             {"right, left",
              [](Visit& visit) { return visit.model().play.game().line().size() == 2; }}},
            {"link",
             {"sokoscope.html#board=@$--.&title=Linked",
              [](Visit& visit) { return visit.workspace().title() == "Linked"; }}},
            {"unknown symbols", {"XXXXX\nX@*.X\nXXXXX\n", [](Visit& visit) {
                                     return visit.model().importer.stage == Importer::Stage::roles;
                                 }}}};
}

TEST(Intake, WhatAFileIsDependsOnNeitherItsDoorNorTheMode) {
    for (const auto& [kind, sample] : samples()) {
        for (const Mode mode : {Mode::watch, Mode::play, Mode::edit, Mode::lessons}) {
            for (const std::string door : {"drop", "paste", "command"}) {
                const ScratchFolder home;
                const auto file = home.write("file.dat", sample.text);
                Visit visit(
                    home, {.board = entry_of(Grid::from_symbols("@  \n $ \n  .\n")), .mode = mode});
                door == "drop"    ? visit.drop(file)
                : door == "paste" ? visit.paste(sample.text)
                                  : visit.start({.path = file.string()});
                EXPECT_TRUE(sample.was_understood(visit))
                    << kind << " by " << door << " in mode " << static_cast<int>(mode) << ": "
                    << visit.notices();
            }
        }
    }
}

TEST(Intake, SubcommandsDoNotTakeOurOwnFilesForLevels) {
    for (const auto& [kind, words] : {std::pair{"lesson", "lesson file"}, {"my data", "my data"}}) {
        try {
            read_collection(samples().at(kind).text, "in");
            ADD_FAILURE() << kind;
        } catch (const NoLevelError& error) {
            EXPECT_THAT(error.what(), HasSubstr(words));
        }
    }
}

TEST(Intake, KeepsEveryTraceAndSaysThatNoLinkHoldsOne) {
    const ScratchFolder home;
    Visit visit(home);
    for (const char* name : {"a/1.txt", "b/1.txt", "c/2.txt", "a/1.txt"}) {
        visit.workspace().bring_file(home.write(name, "-\nr\nd\n").string());
    }
    visit.settle();
    const auto named = [](const char* name) { return testing::Field(&TraceSource::name, name); };
    EXPECT_THAT(visit.workspace().traces(),
                ElementsAre(named("1.txt"), named("1.txt (2)"), named("2.txt")));
    EXPECT_EQ(what_no_link_holds(visit.model()), "a trace");
}

TEST(Intake, ANoticeOfBadInputLeavesByItself) {
    const ScratchFolder home;
    Visit visit(home);
    visit.paste("nothing of use");
    EXPECT_THAT(visit.notices(), HasSubstr("no level found"));
    visit.workspace().notices.age(30);
    EXPECT_EQ(visit.notices(), "");
}

TEST(Intake, ASolutionFileDroppedWithItsLevelIsKnownAndNotPlayed) {
    const ScratchFolder home;
    const ScratchFolder elsewhere;
    Visit visit(home);
    visit.workspace().bring_files({elsewhere.write("mine (2).sol", "3r").string(),
                                   home.write("mine.sok", "#######\n#@ $ .#\n#######\n").string()});
    visit.settle();
    visit.start();
    visit.go_to(Mode::play);
    EXPECT_EQ(visit.model().play.logbook().best_known().fewest_moves, "rRR");
    EXPECT_EQ(visit.model().play.game().line(), "");
}

}  // namespace
}  // namespace sokoscope::test
