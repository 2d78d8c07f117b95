#include "window/window_test.h"

#include <SDL.h>
#include <fmt/format.h>

#include <cstdlib>
#include <thread>

#include "host/atomic_file.h"
#include "model/model.h"
#include "ui/app.h"
#include "ui/frames.h"

namespace sokoscope::test {
namespace {

const ui::QueuedBoard& largest_board() {
    const auto& boards = ui::context().now.boards;
    if (boards.empty()) {
        throw std::runtime_error("no board is on screen");
    }
    return *std::max_element(boards.begin(), boards.end(), [](const auto& left, const auto& right) {
        return left.placement.rect_of(left.scene).width <
               right.placement.rect_of(right.scene).width;
    });
}

std::string pointer_move(Point pixel) {
    return fmt::format("mousemove {:.0f} {:.0f}", pixel.x, pixel.y);
}

}  // namespace

WindowTest::WindowTest() {
    for (const char* folder : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) {
        setenv(folder, home.path().c_str(), 1);
    }
    // Starting OpenGL on a server without a graphics card takes longer than a test.
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
}

WindowTest::~WindowTest() {
    quit();
}

void WindowTest::start(Scene launch) {
    quit();
    if (launch.width == Scene{}.width) {
        launch.width = 1280;
        launch.height = 720;
    }
    setenv("SDL_VIDEODRIVER", "x11", 1);
    program_ = std::make_unique<ui::Program>(launch);
    workspace().settings.shows_more = workspace().settings.shows_more || !starts_as_beginner;
    SDL_SetWindowPosition(app().window().handle(), 0, 0);
    SDL_SetWindowInputFocus(app().window().handle());
    point_at({1, 1});
}

void WindowTest::start_on(std::string_view level_text, Scene launch) {
    launch.path = home.write("level.xsb", level_text).string();
    start(launch);
}

void WindowTest::quit() {
    program_.reset();
}

void WindowTest::send(const std::string& xdotool_words) {
    if (std::system(("xdotool " + xdotool_words).c_str()) != 0) {
        throw std::runtime_error("xdotool failed: " + xdotool_words);
    }
    for (int quiet_frames = 0; quiet_frames < 3;) {
        run_frames(1);
        SDL_PumpEvents();
        quiet_frames =
            SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEWHEEL) == SDL_TRUE ? 0 : quiet_frames + 1;
    }
    finish_reading();
}

void WindowTest::press(std::string_view keys) {
    send(fmt::format("key --delay 4 {}", keys));
}

void WindowTest::type(std::string_view text) {
    send(fmt::format("type --delay 4 --file {}", home.write(".typed", text).string()));
}

Rect WindowTest::area_of(std::string_view control, int twin) const {
    std::string others;
    for (const ui::Control& candidate : ui::context().now.controls) {
        if (candidate.visible && candidate.layer == ui::context().now.top_layer) {
            if (candidate.name == control && twin-- == 0) {
                return candidate.area;
            }
            others += " [" + candidate.name + "]";
        }
    }
    throw std::runtime_error(fmt::format("no control \"{}\" among{}", control, others));
}

void WindowTest::click(std::string_view control, int twin) {
    click_at(area_of(control, twin).centre());
}

void WindowTest::click_at(Point pixel, int button) {
    send(fmt::format("{} mousedown {} mouseup {}", pointer_move(pixel), button, button));
}

void WindowTest::point_at(Point pixel) {
    send(pointer_move(pixel));
}

void WindowTest::drag(Point from, Point to, int button) {
    send(fmt::format("{} mousedown {}", pointer_move(from), button));
    point_at(to);
    send(fmt::format("mouseup {}", button));
}

void WindowTest::drop_file(const std::string& path) {
    SDL_Event event{};
    event.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())};
    SDL_PushEvent(&event);
    run_frames(3);
    finish_reading();
}

void WindowTest::run_frames(int count) {
    for (int frame = 0; frame < count; ++frame) {
        app().think(1.0 / 60);
    }
}

bool WindowTest::run_until(const std::function<bool()>& done) {
    for (const auto patience = Clock::now() + std::chrono::minutes(1); !done();) {
        if (Clock::now() > patience) {
            return false;
        }
        run_frames(1);
        std::this_thread::yield();
    }
    run_frames(1);
    return true;
}

testing::AssertionResult WindowTest::shows(std::string_view words) const {
    std::string all;
    for (const std::string& text : ui::context().now.texts) {
        if (text.find(words) != std::string::npos) {
            return testing::AssertionSuccess() << "the screen shows: " << text;
        }
        all += " | " + text;
    }
    return testing::AssertionFailure() << "the screen shows only" << all;
}

const BoardScene& WindowTest::board() const {
    return largest_board().scene;
}

Point WindowTest::square(int x, int y) const {
    return largest_board()
        .placement.rect_of(Point{static_cast<float>(x), static_cast<float>(y)})
        .centre();
}

void WindowTest::save_screenshot(const std::string& path) {
    write_file_atomically(path, encode_png(app().picture()));
}

Workspace& WindowTest::workspace() {
    return model().workspace;
}

Model& WindowTest::model() {
    return program_->session.model;
}

ui::App& WindowTest::app() {
    return program_->app;
}

void WindowTest::finish_reading() {
    if (program_->session.intake.busy()) {
        EXPECT_TRUE(run_until([&] { return !program_->session.busy(); }));
        run_frames(2);
    }
}

}  // namespace sokoscope::test
