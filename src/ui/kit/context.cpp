#include "ui/kit/context.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sokoscope::ui {
namespace {

Context* the_context = nullptr;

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
    std::vector<const Control*> stops;
    int place = -1;
    for (const Control& control : last.controls) {
        if (control.layer == last.top_layer && control.enabled &&
            control.kind != Control::Kind::area) {
            if (focus && control.name == focus->name && control.twin == focus->twin) {
                place = static_cast<int>(stops.size());
            }
            stops.push_back(&control);
        }
    }
    if (const int count = static_cast<int>(stops.size()); count > 0) {
        focus = *stops[(std::max(place + step, -1) + count) % count];
        now.focus_moved = true;
    }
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
