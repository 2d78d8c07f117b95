#include <SDL.h>

#include <algorithm>
#include <string>
#include <vector>

#include "ui/app.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

class Pixels : public WindowTest {
protected:
    // Shows the words as a notice, and cuts them out of the picture.
    std::vector<Colour> picture_of(const std::string& words) {
        workspace().notices = {};
        workspace().notices.fail(words);
        run_frames(3);
        const Rect area = ui::context().now.lines_of_text.back().area;
        const Image image = app().picture();
        std::vector<Colour> pixels;
        for (int y = 0; y < static_cast<int>(area.height); ++y) {
            for (int x = 0; x < static_cast<int>(area.width); ++x) {
                pixels.push_back(
                    image.at(static_cast<int>(area.x) + x, static_cast<int>(area.y) + y));
            }
        }
        return pixels;
    }
};

TEST_F(Pixels, EveryModeIsPaintedWithNothingOverlapping) {
    for (const auto& [width, light] : {std::pair{1280, false}, {960, true}}) {
        start({.after = 300, .light_theme = light, .width = width, .height = width * 9 / 16});
        for (const char* keys : {"ctrl+1", "ctrl+2", "ctrl+3", "ctrl+4", "ctrl+5", "ctrl+o"}) {
            press(keys);
            EXPECT_TRUE(is_painted_cleanly()) << keys << " at width " << width;
        }
    }
}

TEST_F(Pixels, AllIsPaintedAgainAfterTheGraphicsCardIsReset) {
    start_on("######\n#@ $ #\n#   .#\n######\n", {.after = 30, .view = View::map});
    ASSERT_TRUE(run_until([&] { return app().settled(); }));
    const Image before = app().picture();
    // The software renderer loses nothing, so the letters are wiped by hand.
    SDL_Texture* letters = ui::context().fonts.sprite(ui::Font::body, "a").page;
    const std::vector<Colour> blank(std::size_t{1024} * 512, black.faded(0));
    SDL_UpdateTexture(letters, nullptr, blank.data(), 1024 * 4);
    ASSERT_FALSE(app().picture().pixels == before.pixels);

    for (const Uint32 type : {SDL_KEYUP, SDL_RENDER_DEVICE_RESET}) {
        SDL_Event event{.type = type};
        SDL_PushEvent(&event);
    }
    run_frames(1);
    EXPECT_TRUE(app().picture().pixels == before.pixels);
}

TEST_F(Pixels, PiecesArePaintedOnTheirSquaresInTheirColours) {
    start_on("######\n#@ $.#\n######\n", {.mode = Mode::play});
    const auto colour_at = [&](int x) {
        const Point below_middle = square(x, 1) + (square(x, 2) - square(x, 1)) * 0.2F;
        return app().picture().at(static_cast<int>(below_middle.x),
                                  static_cast<int>(below_middle.y));
    };
    const Colour player = colour_at(1);
    const Colour floor = colour_at(2);
    const Colour box = colour_at(3);
    EXPECT_GT(player.blue, player.red + 80);
    EXPECT_GT(box.red, box.blue + 80);
    press("Right");
    run_frames(30);
    EXPECT_EQ(colour_at(2), player);
    EXPECT_NE(floor, player);
}

TEST_F(Pixels, TheCheckNoticesWordsThatCoverOthers) {
    start({.after = 300});
    workspace().notices.fail(std::string(200, 'w'));
    run_frames(3);
    EXPECT_FALSE(is_painted_cleanly());
}

TEST_F(Pixels, NewCharactersShowHoweverManyCameBefore) {
    start({.mode = Mode::play});
    const std::vector<Colour> first_time = picture_of("한글");
    EXPECT_NE(first_time, picture_of("글한"));
    std::string words;
    for (unsigned code = 0x4E00; code < 0x4E00 + 6000; ++code) {
        words += {static_cast<char>(0xE0 | code >> 12), static_cast<char>(0x80 | (code >> 6 & 63)),
                  static_cast<char>(0x80 | (code & 63))};
        if (code % 200 == 0) {
            workspace().notices = {};
            workspace().notices.fail(std::exchange(words, {}));
            run_frames(1);
        }
    }
    EXPECT_NE(picture_of("龍龜"), picture_of("龜龍"));
    EXPECT_EQ(picture_of("한글"), first_time);
}

}  // namespace
}  // namespace sokoscope::test
