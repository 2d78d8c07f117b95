#include "ui/desktop.h"

namespace sokoscope::ui {

std::optional<bool> system_prefers_light() {
    return std::nullopt;
}

std::optional<bool> system_prefers_reduced_motion() {
    return std::nullopt;
}

}  // namespace sokoscope::ui
