// One rule, tried on every mode, lesson step and dialog, at the sizes that phones really leave.

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "render/board_painter.h"
#include "support/cavepacker.h"
#include "support/examples.h"
#include "support/marked_class.h"
#include "ui/kit/style.h"
#include "window/phone.h"

namespace sokoscope::test {
namespace {

// A control is a finger's size and is wholly in sight. Only one that is not the main action may
// instead be in a panel that scrolls.
std::string fault_of_control(const ui::Control& control, Point window) {
    const Rect area = control.area;
    const Rect seen = control.part_in_sight;
    const float unit = ui::context().scale;
    if (std::min(area.width, area.height) < 32 * unit - 1 ||
        std::max(area.width, area.height) < 40 * unit - 1) {
        return fmt::format("is only {} x {}", area.width, area.height);
    }
    if (area.x < 0 || area.right() > window.x + 1) {
        return "is beyond the side of the window";
    }
    const bool is_whole = seen.width > area.width - 2 && seen.height > area.height - 2;
    return is_whole || (control.scrolls && !control.is_main) ? "" : "is out of sight";
}

struct PhoneSize {
    int width;
    int height;
};

}  // namespace

testing::AssertionResult Phone::suits_fingers() {
    const ui::FrameRecord& frame = ui::context().now;
    std::string faults;
    for (const ui::Control& control : frame.controls) {
        // A control with no width is there only for its key.
        if (control.layer != frame.top_layer || control.area.width < 1 ||
            control.kind == ui::Control::Kind::area || control.name.starts_with("Tree state")) {
            continue;
        }
        if (const std::string fault = fault_of_control(control, app().window().size_in_pixels());
            !fault.empty()) {
            faults += fmt::format("\n\"{}\" {}", control.name, fault);
        }
    }
    for (const ui::LineOfText& line : frame.lines_of_text) {
        if (line.layer == frame.top_layer && line.is_cut_off) {
            faults += fmt::format("\nthe words \"{}\" are cut off", line.words);
        }
    }
    const testing::AssertionResult tidy = is_laid_out_cleanly();
    return faults.empty() ? tidy : testing::AssertionFailure() << faults << tidy.message();
}

namespace {

class EveryPhone : public Phone, public testing::WithParamInterface<PhoneSize> {
protected:
    static Scene on_phone(Scene launch) {
        return sized(std::move(launch), GetParam().width, GetParam().height);
    }

    void expect_rule(std::string_view place) {
        settle();
        run_frames(4);
        EXPECT_TRUE(suits_fingers()) << place;
    }

    void expect_rule_and_board(std::string_view place) {
        expect_rule(place);
        EXPECT_GE(tile(), 14) << place;
        EXPECT_GE(tile() * static_cast<float>(std::max(board().width, board().height)), 100)
            << place;
    }

    static bool has(std::string_view name) {
        return std::ranges::any_of(ui::context().now.controls, [&](const ui::Control& control) {
            return control.name == name && control.visible;
        });
    }

    void visit(std::initializer_list<const char*> controls, bool has_board = false) {
        for (const char* control : controls) {
            tap(control);
            has_board ? expect_rule_and_board(control) : expect_rule(control);
        }
    }

    void visit_menu(const char* name) {
        visit({name});
        press("Escape");
        tap_at({1, 1});
    }

    void expect_rule_in_step(const std::string& place) {
        run_frames(3);
        const LessonViews& views = model().lessons.scene().views;
        const bool has_board = !views.map && !views.heuristic && !views.solver;
        has("Choice 1") || !has_board ? expect_rule(place) : expect_rule_and_board(place);
        for (const char* page :
             {"Fault", "Queue", "Successors", "Counts", "Tree", "Code", "Growth", "Layers"}) {
            if (has(page)) {
                tap(page);
                expect_rule(place + " " + page);
                tap(views.map ? "Map" : "Board");
            }
        }
    }
};

constexpr std::string_view two_box_room = "#######\n#@    #\n# $$  #\n#  # .#\n#    .#\n#######\n";

TEST_P(EveryPhone, AFirstStart) {
    starts_as_beginner = true;
    start(on_phone({.is_bare = true}));
    tap("Pause");
    expect_rule("the doors");
    save_picture_if_asked();
    visit({"Set-up", "Search", has("Stuck?") ? "Stuck?" : "Stuck in a game?"});
}

TEST_P(EveryPhone, ADrowningSearch) {
    start(on_phone({.path = (cavepacker_folder() / "xsokoban0001.sok").string(), .after = 12'000}));
    expect_rule("the forecast");
    EXPECT_TRUE(shows("BFS is drowning"));
}

TEST_P(EveryPhone, AMarkedClass) {
    start(on_phone({.path = home.write("class.zip", zip_of(small_class())).string()}));
    expect_rule("the mistakes");
    visit({"Students", "Student 2", "Points…"});
    press("Escape");
    visit({"Mistakes", "Judged as", "A*"});
}

TEST_P(EveryPhone, WatchMode) {
    start_on(two_box_room, on_phone({.search = {.algorithm = Algorithm::astar}, .after = 20}));
    visit({"Set-up", "Figures", "Code", "Queue", "State", "Search", "Successor 1", "Board"});
    press("Escape");
    expect_rule_and_board("the search");
    EXPECT_TRUE(is_painted_cleanly());
    visit_menu(has("To…") ? "To…" : "Run to…");
    visit({"Tree", has("Dead") ? "Dead" : "Dead squares", "Missed", "h", "Map", "Set-up"});
    EXPECT_GE(area_of("The map").height, 128);
    EXPECT_GE(area_of("The map").width, 128);
    tap("Search");
    visit_menu("Options");

    tap_at(area_of("The map").centre());
    expect_rule("a state's card");
    const Rect card = area_of("The chosen state");
    EXPECT_FALSE(card.contains(area_of("The map").centre()));
    EXPECT_FALSE(card.contains(area_of("+").centre()));
    visit({"×"});
    EXPECT_FALSE(has("×"));

    model().watch.run_to(Search::at_expansion(Search::unbounded));
    expect_rule("the map of a solved level");
    visit({"Board"}, true);
    EXPECT_TRUE(has("Copy"));
    model().watch.start_solver();
    model().watch.solver()->run_to(SolverRun::the_end);
    expect_rule_and_board("the strong solver's answer");
}

TEST_P(EveryPhone, TheStrongSolver) {
    const Level level = goal_room_example();
    start_on(to_grid(level.board, level.start).to_symbols(),
             on_phone({.strong_solver = Aim::any, .after = SolverRun::the_end}));
    expect_rule("the result");
    for (std::size_t view = 0; view < solver_view_names.size(); ++view) {
        model().watch.solver()->choose_view(SolverView(view));
        expect_rule(solver_view_names[view]);
    }
    visit({"Set-up", "Engines"});
}

TEST_P(EveryPhone, PlayMode) {
    start_on(two_box_room, on_phone({.mode = Mode::play}));
    visit({"Score", "Hints", "Give me an idea"}, true);
    for (const Dose dose : {Dose::trick, Dose::which_way}) {
        model().play.ask(dose);
        settle();
        expect_rule_and_board("a hint");
    }
    model().play.ask(Dose::follow_along);
    expect_rule_and_board("the plan");
    visit({"Next  →", "Back to my game"}, true);

    start_on("#######\n#     #\n#@ $ .#\n#     #\n#######\n", on_phone({.mode = Mode::play}));
    press("Right Right Right");
    expect_rule_and_board("a win");
    EXPECT_TRUE(is_painted_cleanly());
    EXPECT_TRUE(has("Next level"));
    tap("Score");
    press("o");
    expect_rule("the solutions");
    EXPECT_TRUE(has("Load"));
}

TEST_P(EveryPhone, ALoss) {
    start_on(two_box_room, on_phone({.mode = Mode::play}));
    press("Down Down Right Up");
    expect_rule_and_board("a lost game");
    EXPECT_TRUE(has_in_sight("Lost"));
    EXPECT_TRUE(shows("Go back"));

    start_on("########\n#   #  #\n#  @$  #\n#  .#  #\n#*  #  #\n########\n",
             on_phone({.mode = Mode::play}));
    expect_rule_and_board("a lost level");
    model().play.ask(Dose::ways_out);
    ASSERT_TRUE(run_until([&] { return !model().play.replaying(); }));
    expect_rule_and_board("its trial");
    tap("Back to my game");
    EXPECT_FALSE(model().play.trial());
}

TEST_P(EveryPhone, EditAndCompare) {
    start_on(two_box_room, on_phone({.mode = Mode::edit}));
    visit({"Shape", "Level", "Paint"}, true);
    visit_menu("Save");
    choose_mode("Compare");
    visit({"Finish", "Chart", "Line-up", "Results"});
    visit_menu("Edit");
}

TEST_P(EveryPhone, Dialogs) {
    start(on_phone({.after = 100}));
    visit_menu("Mode");
    visit({"More"});
    visit_menu("View");
    visit_menu("Export");
    visit({"Help", "Close", "Open", "File…", "Close", "Close"});

    const Level level = seven_box_example();
    const Canvas canvas(390, 844);
    Stamps stamps(canvas.renderer());
    paint_board(stamps, scene_of(level.board, level.start), {{35, 220}, 40}, {0, 0, 390, 844},
                dark_theme());
    drop_file(home.write("game.png", encode_png(canvas.image())).string());
    expect_rule("the roles of a picture");
    press("g");
    expect_rule("the grid of a picture");
}

TEST_P(EveryPhone, EachLessonStep) {
    start(on_phone({.lesson = 1}));
    visit_menu("All lessons");
    for (Lessons& lessons = model().lessons;; lessons.next()) {
        const std::string place =
            fmt::format("lesson {}.{}", lessons.index() + 1, lessons.step_index() + 1);
        expect_rule_in_step(place);
        if (lessons.answer().is_open()) {
            lessons.answer().give_up();
            expect_rule_in_step(place + ", answered");
        }
        if (!lessons.has_next()) {
            break;
        }
    }
}

// An iPhone 14, an iPhone SE and a small Android phone inside their browsers, and on their sides.
// Then the narrowest sideways window, and a phone that shows no bars.
INSTANTIATE_TEST_SUITE_P(Sizes, EveryPhone,
                         testing::Values(PhoneSize{390, 664}, PhoneSize{375, 553},
                                         PhoneSize{360, 560}, PhoneSize{750, 342},
                                         PhoneSize{640, 304}, PhoneSize{553, 375},
                                         PhoneSize{390, 844}),
                         [](const auto& size) {
                             return fmt::format("{}x{}", size.param.width, size.param.height);
                         });

}  // namespace
}  // namespace sokoscope::test
