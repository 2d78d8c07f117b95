#include "ui/kit/exchange.h"

#include <SDL_clipboard.h>

namespace sokoscope::ui {

void copy_to_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

bool clipboard_is_ready(std::string_view /*button*/, bool asked) {
    return asked;
}

// Linux has no file dialog that every desktop shares.
bool show_host_picker(const FileRequest& /*request*/, const void* /*asker*/) {
    return false;
}

std::optional<std::filesystem::path> take_picked_file(const void* /*asker*/) {
    return std::nullopt;
}

}  // namespace sokoscope::ui
