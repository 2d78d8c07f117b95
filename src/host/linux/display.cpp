#include "host/display.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace sokoscope {

bool may_have_display() {
#ifdef __linux__
    return std::ranges::any_of(
        std::array{"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"},
        [](const char* variable) { return std::getenv(variable) != nullptr; });
#else
    return true;
#endif
}

}  // namespace sokoscope
