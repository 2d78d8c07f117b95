#pragma once

#include <optional>
#include <string>

namespace sokoscope::ui {

// What passes between the window and the rest of the desktop.

std::string clipboard_text();
void copy_to_clipboard(const std::string& text);

// What was dropped on the window in this frame. Whoever deals with it resets it.
std::optional<std::string>& dropped_file();
std::optional<std::string>& dropped_text();

}  // namespace sokoscope::ui
