#include <SDL.h>
#include <fmt/format.h>

#include <cstdlib>
#include <string>

#include "model/model.h"
#include "ui/app.h"
#include "ui/kit/exchange.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

// Keys are pressed by X11's number for their place, named here as on an American keyboard.
constexpr int key_1 = 10;
constexpr int key_5 = 14;
constexpr int key_6 = 15;
constexpr int key_w = 25;
constexpr int key_a = 38;
constexpr int key_d = 40;
constexpr int key_semicolon = 47;
constexpr int key_z = 52;
constexpr int key_comma = 59;
constexpr int key_period = 60;
constexpr int key_ctrl = 37;
constexpr int key_shift = 50;
constexpr int key_altgr = 108;

class Keyboard : public WindowTest {
protected:
    ~Keyboard() override { use_layout("us"); }

    static void use_layout(const std::string& name) {
        ASSERT_EQ(std::system(("setxkbmap -variant '' -layout '" + name + "'").c_str()), 0);
    }

    void start_with(const std::string& layout, const Scene& launch) {
        quit();
        use_layout(layout);
        start_on("#######\n#     #\n#@  $.#\n#######\n", launch);
    }

    void chord(std::initializer_list<int> keys) {
        std::string downs;
        std::string ups;
        for (const int key : keys) {
            downs += fmt::format("keydown {} ", key);
            ups.insert(0, fmt::format("keyup {} ", key));
        }
        send(downs + ups);
    }

    void post_text(Uint32 type, const char* text) {
        SDL_Event event{.type = type};
        SDL_strlcpy(event.text.text, text, sizeof event.text.text);
        SDL_PushEvent(&event);
        run_frames(2);
    }
};

TEST_F(Keyboard, LettersWorkInOtherAlphabets) {
    for (const char* layout : {"ru", "gr", "il"}) {
        start_with(layout, {.mode = Mode::play, .moves = Route{}});
        chord({key_d});
        chord({key_w});
        EXPECT_EQ(model().play.game().played(), "ru") << layout;
        chord({key_ctrl, key_z});
        EXPECT_EQ(model().play.game().played(), "r") << layout;
    }
}

TEST_F(Keyboard, SignsGoByWhatTheKeyTypes) {
    const auto scale = [&] { return workspace().settings.ui_scale; };
    start_with("fr", {.mode = Mode::watch, .after = 0});
    const auto pace = [&] { return model().watch.pace.per_frame(); };
    const double before = pace();
    chord({key_shift, key_comma});  // A full stop.
    EXPECT_GT(pace(), before);
    const double faster = pace();
    chord({key_altgr, key_5});  // "[", which must not switch rule 5.
    EXPECT_LT(pace(), faster);
    EXPECT_EQ(model().watch.search().options().rules, SearchOptions{}.rules);
    chord({key_ctrl, key_6});  // "-".
    EXPECT_LT(scale(), 1);

    start_with("cz", {.mode = Mode::play, .ui_scale = 1});
    chord({key_ctrl, key_1});  // "+".
    EXPECT_GT(scale(), 1);
    EXPECT_EQ(workspace().mode, Mode::play);
    chord({key_ctrl, key_shift, key_1});  // "1".
    EXPECT_EQ(workspace().mode, Mode::watch);

    start_with("jp", {.ui_scale = 1});
    chord({key_ctrl, key_shift, key_semicolon});  // "+".
    EXPECT_GT(scale(), 1);
}

TEST_F(Keyboard, AFieldPastesWithTheLayoutsOwnV) {
    start_with("us(dvorak)", {.mode = Mode::edit});
    ui::copy_to_clipboard("Pasted");
    click("Title");
    chord({key_ctrl, key_a});
    chord({key_ctrl, key_period});
    EXPECT_EQ(model().editor.title, "Pasted");
}

TEST_F(Keyboard, AnInputMethodIsOnOnlyInAFieldAndShowsItsWork) {
    start_with("us", {.mode = Mode::edit});
    EXPECT_FALSE(SDL_IsTextInputActive());
    click("Title");
    EXPECT_TRUE(SDL_IsTextInputActive());
    press("ctrl+a BackSpace");
    post_text(SDL_TEXTEDITING, "そうこ");
    EXPECT_TRUE(shows("そうこ"));
    EXPECT_EQ(model().editor.title, "");
    post_text(SDL_TEXTINPUT, "倉庫");
    EXPECT_FALSE(shows("そうこ"));
    press("Return");
    EXPECT_EQ(model().editor.title, "倉庫");
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(Keyboard, EditingKeepsEveryCharacter) {
    start_with("us", {.mode = Mode::edit});
    model().editor.title = "𠮷 and 🙂📦";
    click("Title");
    press("End BackSpace Home Right x");
    EXPECT_EQ(model().editor.title, "𠮷x and 🙂");
    press("ctrl+shift+Right ctrl+x End ctrl+v");
    EXPECT_EQ(model().editor.title, "𠮷xand 🙂 ");
    press("ctrl+z ctrl+z");
    EXPECT_EQ(model().editor.title, "𠮷x and 🙂");
    press("Escape");
    EXPECT_EQ(model().editor.title, "𠮷 and 🙂📦");
}

TEST_F(Keyboard, ALongTextIsPastedWhole) {
    start();
    std::string text;
    for (int level = 0; level < 40'000; ++level) {
        text += fmt::format("#####\n#@$.#\n#####\nTitle: Room number {}\n\n", level);
    }
    const std::string command =
        "xclip -selection clipboard " + home.write("long.sok", text).string();
    ASSERT_EQ(std::system((command + " >/dev/null 2>&1").c_str()), 0);
    ASSERT_TRUE(run_until([&] { return ui::clipboard_text() == text; }));
    press("ctrl+v");
    EXPECT_TRUE(run_until([&] { return workspace().collection()->entries.size() == 40'000; }));
    ui::copy_to_clipboard("");  // That ends xclip.
}

}  // namespace
}  // namespace sokoscope::test
