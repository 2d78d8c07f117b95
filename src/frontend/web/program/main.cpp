#include <emscripten/bind.h>

#include <exception>
#include <string>

#include "ui/launch.h"

namespace sokoscope::ui {
namespace {

// Returns why the window could not open, if it could not. A worker never calls this.
std::string open_page_window(const std::string& link) {
    try {
        Launch launch{.is_bare = link.empty()};
        if (!link.empty()) {
            launch.link = link;
        }
        run_window(launch);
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
