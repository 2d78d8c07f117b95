#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "ui/app.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

int distance_between(Colour one, Colour other) {
    return std::abs(one.red - other.red) + std::abs(one.green - other.green) +
           std::abs(one.blue - other.blue);
}

// How far the pixels of an area stray from its first.
int contrast_in(const Image& image, Rect area) {
    const int left = std::clamp(static_cast<int>(area.x), 0, image.width - 1);
    const int top = std::clamp(static_cast<int>(area.y), 0, image.height - 1);
    int contrast = 0;
    for (int y = top; y < std::min(static_cast<int>(area.bottom()), image.height); ++y) {
        for (int x = left; x < std::min(static_cast<int>(area.right()), image.width); ++x) {
            contrast = std::max(contrast, distance_between(image.at(x, y), image.at(left, top)));
        }
    }
    return contrast;
}

bool overlap(Rect one, Rect other) {
    return std::min(one.right(), other.right()) - std::max(one.x, other.x) > 1 &&
           std::min(one.bottom(), other.bottom()) - std::max(one.y, other.y) > 1;
}

void list_overlaps(const std::vector<ui::LineOfText>& items, std::string& faults) {
    for (auto one = items.begin(); one != items.end(); ++one) {
        for (auto other = items.begin(); other != one; ++other) {
            if (overlap(one->area, other->area)) {
                faults += fmt::format("\n\"{}\" overlaps \"{}\"", one->words, other->words);
            }
        }
    }
}

// Without those that scrolling has nearly taken away.
std::vector<ui::LineOfText> lines_in_sight() {
    const ui::FrameRecord& frame = ui::context().now;
    std::vector<ui::LineOfText> lines = frame.lines_of_text;
    std::erase_if(lines, [&](const ui::LineOfText& line) {
        return line.layer != frame.top_layer || line.area.height < ui::px(14);
    });
    return lines;
}

}  // namespace

void WindowTest::save_picture_if_asked() {
    if (const char* folder = std::getenv("WINDOW_PICTURES")) {
        static int count = 0;
        const Point size = app().window().size_in_pixels();
        save_screenshot(fmt::format("{}/{}x{}-{:03}.png", folder, size.x, size.y, ++count));
    }
}

testing::AssertionResult WindowTest::is_laid_out_cleanly() {
    save_picture_if_asked();
    const ui::FrameRecord& frame = ui::context().now;
    std::string faults;
    std::vector<ui::LineOfText> lines = lines_in_sight();
    for (ui::LineOfText& line : lines) {
        line.area =
            line.area.inset(0, line.area.height / 6);  // The room for accents may be shared.
    }
    list_overlaps(lines, faults);

    std::vector<ui::LineOfText> buttons;
    for (const ui::Control& control : frame.controls) {
        if (control.visible && control.layer == frame.top_layer &&
            control.kind != ui::Control::Kind::area) {
            buttons.push_back({control.name, control.part_in_sight});
            if (control.area.width < ui::px(16)) {
                faults += fmt::format("\n\"{}\" has no room", control.name);
            }
        }
    }
    list_overlaps(buttons, faults);

    if (lines.empty()) {
        faults += "\nthere is no text";
    }
    return faults.empty() ? testing::AssertionSuccess() : testing::AssertionFailure() << faults;
}

testing::AssertionResult WindowTest::is_painted_cleanly() {
    constexpr int least_contrast = 40;
    const Image image = app().picture();
    const ui::FrameRecord& frame = ui::context().now;
    std::string faults = is_laid_out_cleanly().message();
    for (const ui::LineOfText& line : lines_in_sight()) {
        if (contrast_in(image, line.area) < least_contrast) {
            faults += fmt::format("\n\"{}\" cannot be seen", line.words);
        }
    }
    if (frame.top_layer == 0 && !frame.boards.empty()) {
        const Point size{static_cast<float>(board().width), static_cast<float>(board().height)};
        const Point corner = square(0, 0);
        const Point span =
            square(static_cast<int>(size.x) - 1, static_cast<int>(size.y) - 1) - corner;
        if (contrast_in(image, {corner.x, corner.y, span.x, span.y}) < 3 * least_contrast) {
            faults += "\nthe board is blank";
        }
    }
    return faults.empty() ? testing::AssertionSuccess() : testing::AssertionFailure() << faults;
}

}  // namespace sokoscope::test
