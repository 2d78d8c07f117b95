#include <SDL.h>

#include <csignal>
#include <cstdlib>
#include <fstream>

#include "ui/app.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

int set_resources(const std::string& resources) {
    return std::system(
        ("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER '" + resources + "'").c_str());
}

class Screens : public WindowTest {
protected:
    ~Screens() override { set_resources(""); }
};

TEST_F(Screens, TheWindowFitsTheScreenWithItsFrame) {
    // The window manager writes to a pipe once it is ready.
    const std::string ready = (home.path() / "ready").string();
    ASSERT_EQ(std::system(("mkfifo " + ready + " && { openbox --startup \"sh -c 'echo > " + ready +
                           "'\" >/dev/null 2>&1 & echo $! > " + ready +
                           ".pid; } && timeout 60 cat " + ready)
                              .c_str()),
              0);
    {
        EXPECT_EQ(set_resources("Xft.dpi: 192"), 0);
        const ui::Window window(0, 0, false);
        for (int wait = 0; wait < 200 && window.size_in_points().y >= 1000; ++wait) {
            SDL_Delay(50);
            SDL_PumpEvents();
        }
        SDL_PumpEvents();
        SDL_Rect screen;
        SDL_Rect inside;
        int title_bar = 0;
        SDL_GetDisplayBounds(0, &screen);
        SDL_GetWindowPosition(window.handle(), &inside.x, &inside.y);
        SDL_GetWindowSize(window.handle(), &inside.w, &inside.h);
        SDL_GetWindowBordersSize(window.handle(), &title_bar, nullptr, nullptr, nullptr);
        EXPECT_GT(title_bar, 0);
        EXPECT_GE(inside.y, title_bar);
        EXPECT_LE(inside.y + inside.h, screen.h);
    }
    int process = 0;
    ASSERT_TRUE(std::ifstream(ready + ".pid") >> process);
    kill(process, SIGKILL);
}

TEST_F(Screens, TextFollowsTheDesktopsDots) {
    ASSERT_EQ(set_resources("Xft.dpi: 144"), 0);
    start({.width = 1500, .height = 900});
    EXPECT_EQ(ui::px(100), 150);
}

}  // namespace
}  // namespace sokoscope::test
