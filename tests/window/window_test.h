#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "render/board_scene.h"
#include "support/scratch_folder.h"
#include "ui/launch.h"

namespace sokoscope {
struct Model;
}

namespace sokoscope::ui {
class App;
struct Program;
}  // namespace sokoscope::ui

namespace sokoscope::test {

// Runs the real window on the test's X server and works it with real key and mouse events.
// Each action ends with a few frames, so its effect can be checked at once. The user's folders are
// in `home`, which lasts for the whole test.
class WindowTest : public testing::Test {
protected:
    WindowTest();
    ~WindowTest() override;

    // Quits first if need be, so a second call is a restart. Windows are 1280 x 720 unless asked.
    void start(Scene launch = {});
    void start_on(std::string_view level_text, Scene launch = {});
    void quit();

    // Keys as xdotool names them: "space", "ctrl+z", "Left Left Up".
    void press(std::string_view keys);
    void type(std::string_view text);

    // A control by its label or name; a later twin by its number. Throws if it is not on screen.
    Rect area_of(std::string_view control, int twin = 0) const;
    void click(std::string_view control, int twin = 0);
    void click_at(Point pixel, int button = 1);  // Buttons 4 and 5 turn the wheel.
    void point_at(Point pixel);
    void drag(Point from, Point to, int button = 1);
    void drop_file(const std::string& path);

    // Until all that was dropped, pasted or picked has been read. The actions above end with this.
    void finish_reading();

    // Each frame counts as a sixtieth of a second.
    void run_frames(int count);
    // False if a minute passes first.
    [[nodiscard]] bool run_until(const std::function<bool()>& done);

    // Whether some text on screen contains the words. A failure lists all the text.
    testing::AssertionResult shows(std::string_view words) const;

    // The largest board on screen, and the middle of one of its squares.
    const BoardScene& board() const;
    Point square(int x, int y) const;

    // No two lines of text, and no two buttons, overlap.
    testing::AssertionResult is_laid_out_cleanly();
    // The same, and a look at the pixels: the text and the board are painted where they belong.
    testing::AssertionResult is_painted_cleanly();

    void save_screenshot(const std::string& path);
    void save_picture_if_asked();  // Into the folder that WINDOW_PICTURES names.

    Model& model();
    Workspace& workspace();
    ui::App& app();

    void send(const std::string& xdotool_words);

    ScratchFolder home;
    // Most tests use the controls behind "More", so start() shows them unless this is set.
    bool starts_as_beginner = false;

private:
    std::unique_ptr<ui::Program> program_;
};

}  // namespace sokoscope::test
