#pragma once

#include <SDL.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "model/model.h"
#include "ui/app.h"
#include "window/window_test.h"

namespace sokoscope::test {

// The window of a phone, worked by fingers alone.
class Phone : public WindowTest {
protected:
    static Scene sized(Scene launch, int width = 390, int height = 664) {
        launch.width = width;
        launch.height = height;
        return launch;
    }

    void finger(SDL_EventType type, Point pixel, SDL_FingerID id = 1) {
        const Point size = app().window().size_in_pixels();
        SDL_Event event{
            .tfinger = {
                .type = type, .fingerId = id, .x = pixel.x / size.x, .y = pixel.y / size.y}};
        SDL_PushEvent(&event);
    }

    // Both events arrive at once, as they may between two frames.
    void tap_at(Point pixel) {
        finger(SDL_FINGERDOWN, pixel);
        finger(SDL_FINGERUP, pixel);
        run_frames(6);
    }
    void tap(std::string_view control) { tap_at(area_of(control).centre()); }

    void slide(Point from, Point to) {
        finger(SDL_FINGERDOWN, from);
        for (const float share : {0.02F, 0.25F, 0.5F, 0.75F, 1.0F}) {
            finger(SDL_FINGERMOTION, from + (to - from) * share);
            run_frames(1);
        }
        finger(SDL_FINGERUP, to);
        run_frames(6);
    }

    void spread_fingers(Point centre, float from, float to) {
        for (const auto& [type, reach] :
             {std::pair{SDL_FINGERDOWN, from}, {SDL_FINGERMOTION, to}, {SDL_FINGERUP, to}}) {
            finger(type, centre - Point{reach, 0}, 1);
            finger(type, centre + Point{reach, 0}, 2);
            run_frames(3);
        }
    }

    void choose_mode(std::string_view title) {
        tap("Mode");
        tap(title);
    }

    void settle() {
        ASSERT_TRUE(run_until([&] { return app().settled(); }));
    }

    // The rule for every screen of a phone. phone_layout_test.cpp spells it out.
    testing::AssertionResult suits_fingers();

    static bool has_in_sight(std::string_view words) {
        return std::ranges::any_of(ui::context().now.lines_of_text, [&](const auto& line) {
            return line.words == words && line.area.height > ui::px(14);
        });
    }

    std::string played() { return std::string(model().play.game().played()); }
    float tile() const { return square(1, 0).x - square(0, 0).x; }
};

}  // namespace sokoscope::test
