#include "ui/kit/exchange.h"

#include <SDL_clipboard.h>

#include <memory>

#include "ui/kit/context.h"

namespace sokoscope::ui {

std::string clipboard_text() {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void copy_to_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::optional<std::string>& dropped_file() {
    return context().now.dropped_file;
}

std::optional<std::string>& dropped_text() {
    return context().now.dropped_text;
}

}  // namespace sokoscope::ui
