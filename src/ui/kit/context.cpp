#include "ui/kit/context.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sokoscope::ui {
namespace {

Context* the_context = nullptr;

// The controls that Tab goes through, and which of them has the focus.
struct TabStops {
    std::vector<const Control*> controls;
    int place = -1;
};

TabStops tab_stops(const FrameRecord& frame, const std::optional<Control>& focus) {
    TabStops stops;
    for (const Control& control : frame.controls) {
        if (control.layer == frame.top_layer && control.enabled &&
            control.kind != Control::Kind::area) {
            if (focus && control.name == focus->name && control.twin == focus->twin) {
                stops.place = static_cast<int>(stops.controls.size());
            }
            stops.controls.push_back(&control);
        }
    }
    return stops;
}

}  // namespace

Context::Context(SDL_Renderer* sdl_renderer)
    : renderer(sdl_renderer), stamps(sdl_renderer), fonts(sdl_renderer) {
    the_context = this;
}

Context::~Context() {
    the_context = nullptr;
}

void Context::begin_frame(FrameRecord input) {
    last = std::exchange(now, std::move(input));
    const auto is_focus = [&](const Control& control) {
        return control.name == focus->name && control.twin == focus->twin &&
               control.layer == last.top_layer;
    };
    if (focus && std::none_of(last.controls.begin(), last.controls.end(), is_focus)) {
        focus.reset();
    }
    if (!now.key) {
        return;
    }
    const Key key = *now.key;
    const bool slides = key == SDLK_LEFT || key == SDLK_RIGHT;
    if (key.code == SDLK_TAB && !key.ctrl) {
        move_focus(key.shift ? -1 : 1);
        now.key.reset();
    } else if (focus && !last.typing &&
               (key == SDLK_RETURN || (slides && focus->kind == Control::Kind::slider))) {
        now.key_for_focus = std::exchange(now.key, std::nullopt);
    } else if (key == SDLK_ESCAPE) {
        focus.reset();
    }
}

void Context::move_focus(int step) {
    const auto [stops, place] = tab_stops(last, focus);
    if (const int count = static_cast<int>(stops.size()); count > 0) {
        focus = *stops[(std::max(place + step, -1) + count) % count];
        now.focus_moved = true;
    }
}

bool Context::focus_is_at_end(int step) const {
    const auto [stops, place] = tab_stops(now, focus);
    return stops.empty() || place == (step < 0 ? 0 : std::ssize(stops) - 1);
}

void Context::forget_textures() {
    stamps = Stamps(renderer);
    fonts = Fonts(renderer);
    ++graphics_resets;
}

Context& context() {
    return *the_context;
}

float px(float length) {
    return std::round(length * context().scale);
}

const Theme& theme() {
    return *context().theme;
}

bool reduced_motion() {
    return context().reduced_motion;
}

bool shows_more() {
    return context().shows_more;
}

bool presenting() {
    return context().presenting;
}

Font headline_font() {
    return compact() ? Font::strong : Font::title;
}

bool by_finger() {
    return compact() || context().pointer.finger;
}

float touchable(float length) {
    return std::max(px(length), px(sizes::least_control));
}

void announce(std::string_view words) {
    std::vector<std::string>& announced = context().now.announced;
    if (!words.empty() && std::ranges::count(announced, words) == 0) {
        announced.emplace_back(words);
    }
}

void redraw_in(double seconds) {
    context().now.redraw_in = std::min(context().now.redraw_in, seconds);
}

}  // namespace sokoscope::ui
