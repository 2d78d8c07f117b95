#include <SDL.h>
#include <fmt/format.h>

#include "model/model.h"
#include "render/board_painter.h"
#include "support/examples.h"
#include "ui/app.h"
#include "ui/kit/exchange.h"
#include "window/phone.h"

namespace sokoscope::test {
namespace {

constexpr std::string_view phone_room = "#######\n#     #\n#@ $ .#\n#     #\n#######\n";

TEST_F(Phone, ATapWalksASwipeStepsAndADragPushes) {
    start_on(phone_room, sized({.mode = Mode::play}));
    tap_at(square(2, 2));
    EXPECT_EQ(played(), "r");
    slide(square(5, 3), square(5, 1));
    EXPECT_EQ(played(), "ru");
    slide(square(4, 3), square(1, 3));
    EXPECT_EQ(played(), "rul");
    run_frames(30);
    slide(square(3, 2), square(5, 2));
    EXPECT_TRUE(model().play.game().is_won());
    EXPECT_THAT(app().status(), testing::HasSubstr("You won"));
    EXPECT_TRUE(suits_fingers());
}

TEST_F(Phone, ABoxThatWasTappedCanStillBeDragged) {
    start_on(phone_room, sized({.mode = Mode::play}));
    tap_at(square(3, 2));
    EXPECT_TRUE(shows("Tap where the box should go"));
    slide(square(3, 2), square(4, 2));
    EXPECT_EQ(played(), "rR");
}

TEST_F(Phone, APinchZoomsAndNeitherMovesNorPaints) {
    for (const Mode mode : {Mode::play, Mode::edit}) {
        start_on(phone_room, sized({.mode = mode}));
        const float fitted = tile();
        const Grid draft = model().editor.draft.grid();
        spread_fingers(square(3, 1), 40, 70);
        EXPECT_NEAR(tile(), fitted * 70 / 40, 1.5);
        EXPECT_EQ(played(), "");
        EXPECT_EQ(model().editor.draft.grid(), draft);
        tap("Fit");
        EXPECT_EQ(tile(), fitted);
    }
}

TEST_F(Phone, ASwipeStepsTheSearchAndAPinchZoomsItsBoard) {
    start(sized({.after = 100}));
    const auto expanded = [&] { return model().watch.search().counters().expanded; };
    slide(square(6, 4), square(2, 5));
    EXPECT_EQ(expanded(), 101U);
    slide(square(2, 4), square(6, 4));
    EXPECT_EQ(expanded(), 100U);
    const float fitted = tile();
    spread_fingers(square(4, 4), 40, 60);
    EXPECT_NEAR(tile(), fitted * 1.5, 2);
    EXPECT_EQ(expanded(), 100U);
}

TEST_F(Phone, AFingerPaintsALineAsOneStroke) {
    start_on(phone_room, sized({.mode = Mode::edit}));
    const Grid before = model().editor.draft.grid();
    tap("Goal");
    slide(square(1, 1), square(4, 1));
    EXPECT_EQ(model().editor.draft.grid().count(&Tile::goal), 5);
    tap("Undo");
    EXPECT_EQ(model().editor.draft.grid(), before);
    tap("Select");
    slide(square(1, 2), square(3, 2));
    slide(square(2, 2), square(2, 1));
    EXPECT_TRUE(model().editor.draft.grid().at(3, 1).box);
    EXPECT_TRUE(suits_fingers());
}

TEST_F(Phone, TheListOfSolutionsSuitsFingers) {
    start_on(phone_room, sized({.mode = Mode::play}));
    press("Down Up Right Right Right");
    tap("Score");
    EXPECT_TRUE(suits_fingers());
    tap("Solutions…");
    EXPECT_TRUE(suits_fingers());
    tap("Shorten by moves");
    EXPECT_TRUE(run_until([&] { return static_cast<bool>(shows("Best with help")); }));
}

TEST_F(Phone, AFingerScrollsASheetWithoutPressingWhatItStartsOn) {
    start(sized({.after = 100}));
    tap("Set-up");
    EXPECT_THROW(area_of("Pace"), std::runtime_error);
    const Point start = area_of("DFS").centre();
    slide(start, start - Point{0, 900});
    run_frames(60);
    EXPECT_EQ(model().watch.search().options(), SearchOptions{});
    const Rect pace = area_of("Pace");
    slide(pace.centre(), {pace.right(), pace.centre().y + 30});
    EXPECT_TRUE(model().watch.pace.is_flat_out());
    EXPECT_EQ(area_of("Pace"), pace);
}

TEST_F(Phone, AFingerScrollsTheLibraryAndChoosesALevel) {
    std::string levels;
    for (int level = 1; level <= 60; ++level) {
        levels += fmt::format("{}Title: Room {}\n\n", phone_room, level);
    }
    start_on(levels, sized({.mode = Mode::play}));
    tap("Choose a level");
    EXPECT_TRUE(suits_fingers());
    const Point last = area_of("Room 6").centre();
    workspace().settings.reduced_motion = true;
    slide(last, last - Point{0, 340});
    EXPECT_FALSE(shows("Room 2"));
    tap("Room 9");
    EXPECT_EQ(workspace().title(), "Room 9");
}

TEST_F(Phone, AFingerThatRestsReadsATooltipAndPressesNothing) {
    start(sized({.after = 100}));
    const Point reset = area_of("Reset").centre();
    finger(SDL_FINGERDOWN, reset);
    run_frames(5);
    EXPECT_FALSE(shows("Start the search again"));
    run_frames(40);
    EXPECT_TRUE(shows("Start the search again"));
    finger(SDL_FINGERUP, reset);
    run_frames(6);
    EXPECT_FALSE(shows("Start the search again"));
    EXPECT_EQ(model().watch.search().counters().expanded, 100U);
}

TEST_F(Phone, TheToolsAndTheirDialogsFit) {
    start(sized({.after = 100}));
    tap("More");
    EXPECT_TRUE(suits_fingers());
    for (const char* menu : {"View", "Export"}) {
        tap(menu);
        EXPECT_TRUE(suits_fingers()) << menu;
        tap_at({4, 650});
    }
    tap("Help");
    EXPECT_TRUE(shows("Swipe"));
    EXPECT_TRUE(suits_fingers());
    tap("Close");
    tap("Open");
    tap("File…");
    EXPECT_TRUE(suits_fingers());
}

TEST_F(Phone, ASheetFoldsAwayForTheBoard) {
    start(sized({.mode = Mode::play}, 390, 660));
    const float before = tile();
    tap("Hints");
    EXPECT_FALSE(shows("Give me an idea"));
    EXPECT_GT(tile(), before * 1.2F);
    tap("Hints");
    EXPECT_EQ(tile(), before);
}

TEST_F(Phone, AFieldStaysInSightWhenTheKeyboardRises) {
    start(sized({.lesson = 2, .step = 3}));
    tap("Answer");
    EXPECT_TRUE(SDL_IsTextInputActive());
    SDL_SetWindowSize(app().window().handle(), 390, 420);
    ASSERT_TRUE(run_until([&] { return app().window().size_in_pixels().y == 420; }));
    run_frames(5);
    EXPECT_LT(area_of("Answer").bottom(), 420);
    EXPECT_TRUE(SDL_IsTextInputActive());
}

TEST_F(Phone, AScreenshotBecomesALevel) {
    const Level level = seven_box_example();
    const Canvas canvas(390, 844);
    Stamps stamps(canvas.renderer());
    paint_board(stamps, scene_of(level.board, level.start), {{35, 220}, 40}, {0, 0, 390, 844},
                dark_theme());
    start(sized({.mode = Mode::edit}));
    tap("New");
    drop_file(home.write("game.png", encode_png(canvas.image())).string());
    settle();
    EXPECT_TRUE(suits_fingers());
    press("g");
    EXPECT_TRUE(suits_fingers());
    const auto width_on_screen = [&] {
        return area_of("Top right corner").x - area_of("Top left corner").x;
    };
    const float fitted = width_on_screen();
    spread_fingers(area_of("Screenshot").centre(), 40, 50);
    EXPECT_NEAR(width_on_screen(), fitted * 1.25, 4);

    tap("On to the roles");
    tap("Open the level");
    settle();
    EXPECT_EQ(workspace().level().start, level.start);
}

TEST_F(Phone, ANewHintIsInSightThoughTheSheetWasScrolled) {
    start_on(phone_room, sized({.mode = Mode::play}, 375, 553));
    settle();
    const Point start = area_of("Give me an idea").centre() - Point{0, 50};
    slide(start, start - Point{0, 200});
    run_frames(60);
    EXPECT_FALSE(has_in_sight("Still winnable"));
    tap("Give me an idea");
    settle();
    EXPECT_TRUE(has_in_sight(model().play.hints().course().next_stage().title));
}

TEST_F(Phone, ASecondTapOnCheckDoesNotGiveUp) {
    start(sized({.lesson = 6, .step = 2}, 375, 553));
    run_frames(6);
    const Point check = area_of("Check").centre();
    tap_at(check);
    tap_at(check);
    EXPECT_TRUE(model().lessons.answer().is_open());
    EXPECT_EQ(area_of("Check").centre(), check);
    EXPECT_TRUE(has_in_sight("Not yet"));
}

TEST_F(Phone, PasteInTheEditorHandsACollectionToTheLibrary) {
    start(sized({.mode = Mode::edit}));
    ui::copy_to_clipboard(fmt::format("{0}Title: One\n\n{0}Title: Two\n", phone_room));
    tap("Level");
    tap("Paste");
    settle();
    EXPECT_EQ(workspace().title(), "One");
}

TEST_F(Phone, CompareShowsWhatDecidesThePlaces) {
    start(sized({.mode = Mode::compare, .after = 100}, 360, 560));
    EXPECT_TRUE(has_in_sight("Expanded"));
}

}  // namespace
}  // namespace sokoscope::test
