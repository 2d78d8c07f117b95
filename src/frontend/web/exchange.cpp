#include "ui/kit/exchange.h"

#include <SDL.h>
#include <emscripten/bind.h>

#include <utility>

#include "frontend/web/events.h"
#include "host/web/page.h"

namespace sokoscope::ui {
namespace {

// The browser answers a while after it is asked.
struct BrowserAnswers {
    std::string clipboard;
    std::string paste_button;
    bool clipboard_came = false;
    const void* picker_asker = nullptr;
    std::optional<std::filesystem::path> picked;
} browser_answers;

void take_paste(const std::string& text) {
    browser_answers.clipboard = text;
    push_key(SDLK_v, KMOD_LCTRL);
}

void take_clipboard(const std::string& text) {
    browser_answers.clipboard = text;
    browser_answers.clipboard_came = true;
    ask_for_frame();
}

void take_pick(const std::string& path) {
    browser_answers.picked = path;
    ask_for_frame();
}

void take_drop(const std::string& path_or_text, bool is_file) {
    push_event({.drop = {.type = is_file ? SDL_DROPFILE : SDL_DROPTEXT,
                         .file = SDL_strdup(path_or_text.c_str())}});
}

EMSCRIPTEN_BINDINGS(exchange) {
    emscripten::function("pasted", take_paste);
    emscripten::function("clipboardRead", take_clipboard);
    emscripten::function("picked", take_pick);
    emscripten::function("dropped", take_drop);
}

}  // namespace

void copy_to_clipboard(const std::string& text) {
    host::page().call<void>("copy", text);
}

std::string clipboard_text() {
    return browser_answers.clipboard;
}

// A pasted picture comes as a dropped file.
std::string clipboard_text_or_picture() {
    return clipboard_text();
}

bool clipboard_is_ready(std::string_view button, bool asked) {
    if (asked) {
        browser_answers.paste_button = button;
        browser_answers.clipboard_came = false;
        host::page().call<void>("readClipboard");
    }
    return browser_answers.paste_button == button &&
           std::exchange(browser_answers.clipboard_came, false);
}

// A download needs no dialog of ours: the browser has its own settings for where it goes.
bool show_host_picker(const FileRequest& request, const void* asker) {
    browser_answers.picker_asker = asker;
    browser_answers.picked.reset();
    if (request.save_as) {
        take_pick(*request.save_as);
    } else {
        host::page().call<void>("pick", emscripten::val::array(request.endings));
    }
    return true;
}

std::optional<std::filesystem::path> take_picked_file(const void* asker) {
    return asker == browser_answers.picker_asker ? std::exchange(browser_answers.picked, {})
                                                 : std::nullopt;
}

}  // namespace sokoscope::ui
