#include "ui/app.h"

#include <SDL.h>

#include <cmath>
#include <thread>
#include <utility>

#include <new>
#include "ui/desktop.h"

namespace sokoscope::ui {
namespace {

using namespace std::chrono_literals;

// Half a frame at 60 Hz; drawing gets the rest.
constexpr auto work_slice = 8ms;

// ImGui takes a few frames to open a popup or to size a list.
constexpr int frames_after_input = 3;

}  // namespace

App::App(Session& session, const Scene& launch)
    : session_(session),
      workspace_(session.model.workspace),
      window_(launch.width, launch.height, launch.screenshot.has_value()),
      imgui_(window_),
      context_(window_.renderer()),
      input_(window_, context_),
      parts_(make_parts(session, launch)),
      shell_(session.model, window_, parts_),
      scenes_shown_(session.scenes_shown()),
      frames_owed_(frames_after_input) {}

bool App::frame() {
    const bool was_asked_for = std::isfinite(idle_seconds());
    think();
    if (SDL_HasEvents(SDL_KEYDOWN, SDL_FINGERUP) == SDL_TRUE) {
        return false;
    }
    // At rest the model still gets a turn each second, but there is nothing new to paint.
    if (was_asked_for || std::isfinite(idle_seconds())) {
        show();
    }
    return true;
}

void App::think() {
    constexpr double longest_step = 0.25;
    const auto now = Clock::now();
    think(std::min(std::chrono::duration<double>(now - std::exchange(last_frame_, now)).count(),
                   longest_step));
}

void App::think(double seconds) {
    frames_owed_ = std::max(frames_owed_ - 1, 0);
    FrameRecord input = read_events();
    // This cannot wait its turn behind a key: to paint with a lost texture is a crash.
    if (SDL_HasEvent(SDL_RENDER_DEVICE_RESET) == SDL_TRUE) {
        SDL_FlushEvent(SDL_RENDER_DEVICE_RESET);
        context_.forget_textures();
    }
    input_.fingers().pass_time(seconds, input);
    context_.begin_frame(std::move(input));
    update_session();

    const Tick tick{seconds, Clock::now() + work_slice};
    workspace_.notices.age(seconds);
    for (const auto& tool : parts_.tools) {
        tool->update(tick);
    }
    Screen& shown = screen();
    try {
        shown.update(tick);
    } catch (const std::bad_alloc&) {
        workspace_.notices.warn("There is not enough memory for all of this view.");
    }

    choose_look();
    imgui_.begin_frame(context_, seconds);
    shell_.draw(shown);
    imgui_.end_frame();
    input_.follow_caret();
    if (!context_.now.complaint.empty()) {
        workspace_.notices.warn(context_.now.complaint);
    }
    if (session_.busy()) {
        redraw_in(0.02);
    }
    show_address();
}

void App::finish_input() {
    // A tap takes four frames. What it asks for may take one more, such as a file to be written.
    constexpr int most_frames = 8;
    for (int frame = 0;
         frame < most_frames && (SDL_HasEvents(SDL_KEYDOWN, SDL_FINGERMOTION) == SDL_TRUE ||
                                 input_.fingers().has_pending_step());
         ++frame) {
        think();
    }
    think();
    frames_owed_ = frames_after_input;
}

FrameRecord App::read_events() {
    FrameRecord input;
    if (input_.fingers().play_pending_step()) {
        frames_owed_ = frames_after_input;
        return input;
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        frames_owed_ = frames_after_input;
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED &&
            session_.autosave) {
            session_.autosave->look_again();
        }
        switch (event.type) {
            case SDL_QUIT: closing_ = true; return input;
            case SDL_RENDER_DEVICE_RESET: context_.forget_textures(); break;
            // Files that are dropped together are taken in one frame.
            case SDL_DROPFILE:
                input.dropped_files.emplace_back(event.drop.file);
                SDL_free(event.drop.file);
                break;
            case SDL_DROPTEXT:
                input.dropped_text = event.drop.file;
                SDL_free(event.drop.file);
                return input;
            default:
                if (input_.add(event, input)) {
                    return input;
                }
        }
    }
    return input;
}

void App::update_session() {
    const bool was_busy = session_.busy();
    const std::uint64_t library_version = session_.model.library.mine.version();
    session_.update();
    if (std::exchange(scenes_shown_, session_.scenes_shown()) != session_.scenes_shown()) {
        set_search_screens(parts_, session_, false);
    }
    if (was_busy || library_version != session_.model.library.mine.version()) {
        frames_owed_ = frames_after_input;
    }
}

void App::show_address() {
    if (!page_address()) {
        return;
    }
    session_.model.catch_up();
    if (const std::optional<Address> address = session_.address.next_address(session_.model)) {
        set_page_address(address->fragment, address->place, address->is_new_entry);
    }
}

void App::choose_look() {
    Settings& settings = workspace_.settings;
    if (!settings.own_theme) {
        settings.light_theme = system_prefers_light().value_or(settings.light_theme);
    }
    if (!settings.own_motion) {
        settings.reduced_motion = system_prefers_reduced_motion().value_or(settings.reduced_motion);
    }
    context_.theme = settings.light_theme ? &light_theme() : &dark_theme();
    context_.reduced_motion = settings.reduced_motion;
    context_.rulers = settings.rulers;
    context_.shows_more = settings.shows_more;
    context_.presenting = workspace_.presenting;
    const Point pixels = window_.size_in_pixels();
    // A phone's keyboard may take half of the height. What the user is typing into keeps its size.
    if (std::exchange(width_, pixels.x) == pixels.x && compact() && context_.last.typing) {
        return;
    }
    const Fit fit = fit_to_window(pixels, window_.density(), static_cast<float>(settings.ui_scale),
                                  workspace_.presenting);
    context_.layout = fit.layout;
    context_.scale = fit.scale;
}

void App::show() {
    if (!window_.is_hidden()) {
        imgui_.paint();
        SDL_RenderPresent(window_.renderer());
    }
}

// SDL's software renderer puts corners on whole pixels. Painting twice as large smooths them.
Image App::picture() {
    SDL_Renderer* renderer = window_.renderer();
    const Point size = window_.size_in_pixels() * 2;
    const auto target =
        owned(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                static_cast<int>(size.x), static_cast<int>(size.y)));
    SDL_SetRenderTarget(renderer, target.get());
    SDL_RenderSetScale(renderer, 2, 2);
    imgui_.paint();
    const Image large = read_pixels(renderer);
    SDL_SetRenderTarget(renderer, nullptr);
    return halved(large);
}

Image App::settled_picture() {
    const auto patience = Clock::now() + 60s;
    for (int calm_frames = 0;
         calm_frames <= frames_after_input && Clock::now() < patience && !closing();) {
        think(0);
        calm_frames = settled() ? calm_frames + 1 : 0;
        std::this_thread::sleep_for(1ms);
    }
    return picture();
}

double App::idle_seconds() const {
    return frames_owed_ > 0 ? 0 : context_.now.redraw_in;
}

std::string App::status() const {
    std::string status;
    for (const Notice& notice : workspace_.notices.showing()) {
        status += notice.text + '\n';
    }
    for (const std::string& words : context_.now.announced) {
        status += words + '\n';
    }
    return status;
}

bool App::settled() const {
    return !session_.busy() && screen().settled() &&
           std::all_of(parts_.tools.begin(), parts_.tools.end(),
                       [](const auto& tool) { return tool->settled(); });
}

}  // namespace sokoscope::ui
