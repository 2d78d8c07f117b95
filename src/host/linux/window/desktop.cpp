#include "ui/desktop.h"

namespace sokoscope::ui {

std::optional<bool> system_prefers_light() {
    return std::nullopt;
}

std::optional<bool> system_prefers_reduced_motion() {
    return std::nullopt;
}

bool has_coarse_pointer() {
    return false;
}

std::optional<std::string> page_address() {
    return std::nullopt;
}

}  // namespace sokoscope::ui
