#include "session/scenes.h"

#include <fmt/format.h>

#include <cstdlib>
#include <map>
#include <random>

#include "formats/link.h"
#include "model/compare/lineup.h"
#include "model/export/search_text.h"
#include "model/watch/narration.h"
#include "options/link.h"
#include "session/exports.h"
#include "session/visit.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string small_room = "######\n#    #\n# $$ #\n#@ ..#\n######\n";

// What the user sees, read from the model's parts and not from a scene.
std::string on_screen(Model& model) {
    const Workspace& workspace = model.workspace;
    const std::string level = workspace.title() + "\n" + workspace.entry().grid.to_symbols();
    const auto board = [&](const Level& start, const Position& position) {
        return to_grid(start.board, position).to_symbols();
    };
    switch (workspace.mode) {
        case Mode::play: return level + std::string(model.play.game().played());
        case Mode::edit: return model.editor.title + model.editor.draft.grid().to_symbols();
        case Mode::lessons:
            return fmt::format("{} {}", model.lessons.lesson().title, model.lessons.step_index());
        case Mode::compare:
            return fmt::format(
                "{}{}{}{}", level, race_csv(model.race), model.compare_mode.shows_boards,
                board(workspace.level(), model.race.lanes()[0].search.level().start));
        case Mode::watch: break;
    }
    const Watch& watch = model.watch;
    const MapLook map = model.watch_mode.view == View::map ? model.watch_mode.map : MapLook();
    return fmt::format("{}{} {} {} {} view {} state {} successor {} map {} {} {} {}\n{}", level,
                       name_of_lineup({{watch.options()}}), watch.search().counters().expanded,
                       watch.search().counters().visited, describe(watch.search().status()),
                       static_cast<int>(model.watch_mode.view), watch.inspected().value_or(-1),
                       watch.chosen().value_or(-1), map.viewpoint.zoom, map.viewpoint.turn,
                       map.shows_winnable, static_cast<int>(map.ground),
                       board(workspace.level(), watch.spotlight().expansion.position));
}

class Wanderer {
public:
    Wanderer(Visit& visit, unsigned seed) : visit_(visit), random_(seed) {}

    void go_somewhere() {
        Model& model = visit_.model();
        below(2) == 0 ? visit_.paste(small_room) : visit_.open("seven boxes");
        visit_.go_to(Mode::play);
        model.play.restart();
        for (int move = below(4); move > 0; --move) {
            model.play.step(all_directions[below(4)]);
        }
        const auto mode = static_cast<Mode>(below(5));
        if (mode == Mode::watch || mode == Mode::compare) {
            model.workspace.send(mode, route_of(model.play.game().played()));
        }
        visit_.go_to(mode);
        if (mode == Mode::watch) {
            watch(model);
        } else if (mode == Mode::compare) {
            model.race.set_entrants(below(2) == 0 ? both_metrics(search()) : every_algorithm({}));
            model.race.run_to(below(200));
            model.compare_mode.shows_boards = below(2) == 0;
        } else if (mode == Mode::edit && below(2) == 0) {
            visit_.draw(below(2) == 0 ? "#$ \n#.*\n" : small_room, "Ünfinished & 100%");
        } else if (mode == Mode::lessons) {
            model.lessons.open(below(2), below(4));
        }
        visit_.settle();
    }

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }

    SearchOptions search() {
        return {.algorithm = all_algorithms[below(all_algorithms.size())],
                .metric = below(2) == 0 ? Metric::moves : Metric::pushes,
                .rules = below(2) == 0 ? RuleSet::all() : RuleSet::none()};
    }

    void watch(Model& model) {
        model.watch.set_options(search());
        model.watch.run_to(Search::at_expansion(below(300)));
        visit_.frame();
        if (below(2) == 0) {
            model.watch.inspect(below(static_cast<int>(model.watch.search().counters().visited)));
        }
        if (below(2) == 0) {
            model.watch.choose_successor(below(4));
        }
        model.watch_mode.view = static_cast<View>(below(3));
        model.watch_mode.map = {.viewpoint = {2.5 + below(900), 0.5, below(8) / 8.0},
                                .ground = static_cast<MapGround>(below(3)),
                                .shows_winnable = below(2) == 0};
    }

    Visit& visit_;
    std::mt19937 random_;
};

TEST(Scene, ALinkCarriesATeachersLesson) {
    const ScratchFolder home;
    Visit teacher(home);
    teacher.workspace().bring_paste(R"({"format": "sokoscope-lesson", "version": 1,
        "title": "Mine", "steps": [{"level": ["#@$.#"], "say": "One"},
                                   {"say": "100% & {{é}}\n{floor}"}]})");
    teacher.settle();
    teacher.model().lessons.next();
    const std::string link = "#" + fragment_for(scene_of(teacher.model()));

    const ScratchFolder other_home;
    Visit student(other_home, {.page = PageStart{link}});
    EXPECT_EQ(student.workspace().mode, Mode::lessons);
    EXPECT_EQ(student.model().lessons.step().text, "100% & {é}\n3");
    student.start();
    EXPECT_EQ(student.model().lessons.lesson().title, "Mine");

    student.session().follow_link("#lesson-json=@$.");
    EXPECT_FALSE(student.session().busy()) << "only a lesson may come in this way";
}

TEST(Scene, OnlyAFirstStartOffersTheDoors) {
    const ScratchFolder home;
    Visit visit(home);
    EXPECT_TRUE(visit.workspace().is_first_start);
    visit.workspace().mode = Mode::lessons;
    visit.start();
    EXPECT_FALSE(visit.workspace().is_first_start);
    const ScratchFolder other_home;
    EXPECT_FALSE(Visit(other_home, {.page = PageStart{"#after=5"}}).workspace().is_first_start);
}

TEST(Scene, APresentedRaceWaitsForTheLecturer) {
    const ScratchFolder home;
    Visit visit(home, {.mode = Mode::compare, .presenter = true});
    EXPECT_FALSE(visit.model().race.running());
    EXPECT_EQ(visit.model().race.budget(), 0);
}

TEST(Scene, ComesBackByLinkByRestartAndByAddress) {
    const char* wanted = std::getenv("SESSION_SEEDS");
    const unsigned seeds = 6 * (wanted != nullptr ? std::stoi(wanted) : 3);
    const ScratchFolder home;
    Visit visit(home);
    for (unsigned seed = 1; seed <= seeds && !HasFailure(); ++seed) {
        Wanderer(visit, seed).go_somewhere();
        const std::string seen = on_screen(visit.model());
        const std::string link = "#" + fragment_for(scene_of(visit.model()));
        const Address address = *AddressFollower().next_address(visit.model());
        SCOPED_TRACE(fmt::format("seed {}: {}", seed, link));

        const ScratchFolder other_home;
        Visit stranger(other_home, {.page = PageStart{link}});
        EXPECT_EQ(on_screen(stranger.model()), seen);
        stranger.paste("#" + address.fragment);
        EXPECT_EQ(on_screen(stranger.model()), seen);

        visit.start();
        EXPECT_EQ(on_screen(visit.model()), seen);

        Wanderer(visit, seed + 1000).go_somewhere();
        visit.start({.page = PageStart{"#" + address.fragment, address.place}});
        EXPECT_EQ(on_screen(visit.model()), seen);
    }
}

class Scenes : public testing::Test {
protected:
    Address next_address() { return visit.session().address.next_address(visit.model()).value(); }

    ScratchFolder home;
    Visit visit{home};
};

TEST_F(Scenes, OnlyAnotherModeLevelOrLessonIsANewEntryOfTheHistory) {
    EXPECT_FALSE(next_address().is_new_entry);
    visit.go_to(Mode::play);
    EXPECT_TRUE(next_address().is_new_entry);
    visit.play("r");
    EXPECT_FALSE(next_address().is_new_entry);
    EXPECT_FALSE(visit.session().address.next_address(visit.model()));
    visit.paste(small_room);
    EXPECT_TRUE(next_address().is_new_entry);
    visit.go_to(Mode::lessons);
    EXPECT_TRUE(next_address().is_new_entry);
    visit.model().lessons.next();
    EXPECT_FALSE(next_address().is_new_entry);
    visit.model().lessons.open(1, 2);
    const Address lesson = next_address();
    EXPECT_TRUE(lesson.is_new_entry);
    EXPECT_EQ(lesson.fragment, "mode=lessons&lesson=2&step=3");
}

TEST_F(Scenes, AReloadDoesNotTurnTheUsersOwnMovesIntoHelp) {
    visit.paste("#######\n#@ $ .#\n#######\n");
    visit.play("rR");
    const Address address = next_address();
    visit.start({.page = PageStart{"#" + address.fragment, address.place}});
    visit.play("R");
    EXPECT_EQ(visit.model().play.best().fewest_moves, "rRR");
}

TEST_F(Scenes, AGuestThatIsOnlyShownChangesNothingThatIsStored) {
    visit.draw(small_room, "Mine");
    visit.model().lessons.open(1, 2);
    visit.close();
    const auto stored = [&] {
        std::map<std::filesystem::path, std::string> files;
        for (const auto& file : std::filesystem::recursive_directory_iterator(home.path())) {
            files[file] = file.is_regular_file() ? contents_of(file) : "";
        }
        return files;
    };
    const auto before = stored();
    for (const PageStart& page :
         {PageStart{"#lesson=1&embed&theme=light"},
          PageStart{"#board=@$-.&mode=play&moves=rr&embed"}, PageStart{"#board=@$&mode=edit&embed"},
          PageStart{"#embed&lesson-json=" + percent_encoded(contents_of(source_path(
                                                "tests/data/stored-1b/files/corners.json")))},
          PageStart{"#board=@$--.&after=2", "", true}}) {
        Visit(home, {.page = page}).close();
        EXPECT_EQ(stored(), before) << page.link;
    }
}

TEST_F(Scenes, ARunningSearchRunsOnAfterARestart) {
    visit.model().watch_mode.go_to({.after = 500, .runs_on = true});
    visit.settle();
    visit.start();
    EXPECT_GE(visit.model().watch.search().counters().expanded, 500);
    EXPECT_TRUE(visit.model().watch.running());
}

TEST_F(Scenes, TheStrongSolverIsPartOfAScene) {
    visit.model().watch.start_solver(Aim::fewest_moves);
    EXPECT_EQ(read_link(fragment_for(scene_of(visit.model()))).strong_solver, Aim::fewest_moves);
}

TEST_F(Scenes, AnExportOfTheSolverIsOfTheMomentOnScreen) {
    const auto pixels = [&](PictureSubject subject, const std::string& link) {
        visit.paste(link);
        const PictureRequest request =
            picture_of_scene(visit.model(), subject, PictureFormat::png).request;
        const PictureFile picture = make_picture(request).value();
        EXPECT_FALSE(picture.search_status) << "to pause is not to be cut short";
        return picture.bytes;
    };
    EXPECT_NE(pixels(PictureSubject::solver, "#level=1&algorithm=auto&after=2"),
              pixels(PictureSubject::solver, "#level=1&algorithm=auto&after=3"));
    const auto with_solver =
        pixels(PictureSubject::race, "#level=1&race=bfs:moves:none/bfs:pushes:all/auto&after=3");
    EXPECT_NE(with_solver,
              pixels(PictureSubject::race, "#level=1&race=bfs:moves:none/bfs:pushes:all&after=3"));
    EXPECT_EQ(visit.model().race.solver(), nullptr);
}

TEST_F(Scenes, ASearchFromTheMiddleOfAGameSaysSo) {
    visit.paste("#board=@--$-.&moves=rr&after=100");
    EXPECT_THAT(outcome_of(visit.model().watch)->headline, HasSubstr("From move 2"));
    EXPECT_THAT(outcome_of(visit.model().watch)->detail, HasSubstr("from there has fewer"));
    visit.paste("#board=@--$-.&after=100");
    EXPECT_THAT(outcome_of(visit.model().watch)->detail, Not(HasSubstr("from there")));
}

TEST_F(Scenes, AnExportIsOfTheMomentTheRulesAndTheRaceOnScreen) {
    const auto request = [&](PictureSubject subject) {
        return picture_of_scene(visit.model(), subject, PictureFormat::png).request;
    };
    visit.paste("#level=1&after=900&prune=corners&view=map&camera=4,0.5,0.25&map=winnable");
    EXPECT_EQ(request(PictureSubject::map).until, 900);
    EXPECT_EQ(request(PictureSubject::map).map, visit.model().watch_mode.map);
    EXPECT_EQ(request(PictureSubject::dead).search.rules, parse_rules("corners"));
    const auto pixels = [](const PictureRequest& wanted) { return make_picture(wanted)->bytes; };
    PictureRequest later = request(PictureSubject::search);
    later.until = 901;
    EXPECT_NE(pixels(request(PictureSubject::search)), pixels(later));
    EXPECT_FALSE(make_picture(later)->search_status) << "to pause is not to be cut short";

    visit.paste("#level=1&race=dfs:moves:none/astar:pushes:all&after=3");
    EXPECT_EQ(request(PictureSubject::race).race, visit.model().race.entrants());
    EXPECT_EQ(request(PictureSubject::race).until, 3);
    EXPECT_THAT(race_csv(visit.model().race), HasSubstr("\n\"dfs:moves:none\",running,3,"));
}

TEST_F(Scenes, ExportingTheCountersChangesNothing) {
    visit.paste("#level=1&after=900&state=40&successor=2");
    const std::string seen = on_screen(visit.model());
    counters_csv(visit.model().watch);
    EXPECT_EQ(on_screen(visit.model()), seen);
    visit.model().watch.start_solver();
    counters_csv(visit.model().watch);
    EXPECT_NE(visit.model().watch.solver(), nullptr);
}

TEST_F(Scenes, ALessonIsDoneOnlyWhenAllItsStepsAre) {
    Lessons& lessons = visit.model().lessons;
    const auto do_step = [&](std::size_t step) {
        lessons.go_to_step(step);
        visit.go_to(Mode::lessons);
        lessons.answer().give_up();
        visit.frame();
    };
    const std::size_t last = lessons.lesson().steps.size() - 1;
    do_step(last);
    for (std::size_t step = 0; step < last; ++step) {
        EXPECT_FALSE(lessons.is_finished(0)) << step;
        do_step(step);
    }
    lessons.next();
    EXPECT_TRUE(lessons.is_finished(0));
}

}  // namespace
}  // namespace sokoscope::test
