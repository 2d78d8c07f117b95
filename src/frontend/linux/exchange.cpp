#include "ui/kit/exchange.h"

namespace sokoscope::ui {

// Linux has no file dialog that every desktop shares.
bool show_host_picker(const FileRequest& /*request*/, const void* /*asker*/) {
    return false;
}

std::optional<std::filesystem::path> take_picked_file(const void* /*asker*/) {
    return std::nullopt;
}

}  // namespace sokoscope::ui
