#include "ui/frames.h"

#include <SDL.h>
#include <emscripten/bind.h>

#include <chrono>
#include <string>
#include <utility>

#include "frontend/web/events.h"
#include "host/atomic_file.h"
#include "host/web/page.h"
#include "model/saved_words.h"
#include "session/my_data.h"
#include "session/snapshot.h"

namespace sokoscope::ui {
namespace {

// It lasts as long as the page.
Program* page_program = nullptr;

constexpr std::chrono::milliseconds longest_for_waiting_input{16};

// JavaScript cannot read the words of a C++ exception.
template <typename Work>
auto with_readable_errors(Work work) {
    try {
        return work(page_program->app, Clock::now() + longest_for_waiting_input);
    } catch (const std::exception& error) {
        emscripten::val::global("Error").new_(std::string(error.what())).throw_();
    }
}

// Returns the seconds until the next frame is due.
double run_page_frame() {
    return with_readable_errors([](App& app, Clock::time_point deadline) {
        while (!app.frame()) {
            if (Clock::now() > deadline) {
                app.show();
                return 0.0;
            }
        }
        return app.idle_seconds();
    });
}

void finish_page_input() {
    with_readable_errors([](App& app, Clock::time_point /*deadline*/) { app.finish_input(); });
}

void save_page_state() {
    page_program->session.autosave->finish();
}

void warn_page_user(const std::string& text) {
    page_program->session.model.workspace.notices.warn(text);
    ask_for_frame();
}

void alarm_page_user(const std::string& text) {
    page_program->session.model.workspace.notices.alarm(text);
    ask_for_frame();
}

void follow_page_address(const std::string& link, const std::string& place) {
    page_program->session.follow_address(link, place);
    ask_for_frame();
}

void look_at_storage_again() {
    page_program->session.autosave->look_again();
    ask_for_frame();
}

bool migrate_page_file(const std::string& path) {
    return page_program->session.migrate_file(path);
}

// What a user would be sorry to lose. Settings and a game under way are not part of it.
SavedState lasting_work() {
    SavedState state = snapshot_of(page_program->session.model);
    state.records.games.clear();
    return {.records = std::move(state.records),
            .library = std::move(state.library),
            .lessons = {.finished = std::move(state.lessons.finished)}};
}

// Since the first call.
bool has_new_work() {
    static const SavedState at_first = lasting_work();
    return lasting_work() != at_first;
}

void export_page_data() {
    const std::string name = "sokoscope-data.json";
    write_file_atomically(name, my_data_text(page_program->session.everything()));
    page_program->session.model.workspace.notices.tell(words_on_saved(name));
    ask_for_frame();
}

void resize_page_window(int width, int height) {
    SDL_SetWindowSize(page_program->app.window().handle(), width, height);
}

EMSCRIPTEN_BINDINGS(frames) {
    emscripten::function("frame", run_page_frame);
    emscripten::function("finishInput", finish_page_input);
    emscripten::function("save", save_page_state);
    emscripten::function("warn", warn_page_user);
    emscripten::function("alarm", alarm_page_user);
    emscripten::function("followAddress", follow_page_address);
    emscripten::function("lookAgain", look_at_storage_again);
    emscripten::function("migrateFile", migrate_page_file);
    emscripten::function("hasNewWork", has_new_work);
    emscripten::function("exportMyData", export_page_data);
    emscripten::function("resize", resize_page_window);
    emscripten::function("repaint", ask_for_frame);
    emscripten::function("status", +[] { return page_program->app.status(); });
    emscripten::function("settled", +[] { return page_program->app.settled(); });
}

}  // namespace

void drive_frames(std::unique_ptr<Program> program) {
    page_program = program.release();
    const auto wake = [](void* /*data*/, SDL_Event* event) {
        // SDL sends itself one of these whenever it is polled.
        if (event->type != SDL_POLLSENTINEL) {
            host::page().call<void>("wake");
        }
        return 0;
    };
    SDL_AddEventWatch(wake, nullptr);
}

}  // namespace sokoscope::ui
