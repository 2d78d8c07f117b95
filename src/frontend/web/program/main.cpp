#include <emscripten/bind.h>

#include <exception>
#include <string>

#include "ui/launch.h"

namespace sokoscope::ui {
namespace {

// Returns why the window could not open, if it could not. A worker never calls this.
std::string open_page_window(const std::string& link, const std::string& place, bool is_in_frame) {
    try {
        run_window({.page = PageStart{link, place, is_in_frame}, .is_bare = link.empty()});
        return {};
    } catch (const std::exception& error) {
        return error.what();
    }
}

EMSCRIPTEN_BINDINGS(start) {
    emscripten::function("start", open_page_window);
}

}  // namespace
}  // namespace sokoscope::ui
