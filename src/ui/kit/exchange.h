#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope::ui {

// What passes between the window and the rest of the user's machine. Each host defines all of it
// but the drops.

void copy_to_clipboard(const std::string& text);

// A browser shows its clipboard only when the user pastes. So call this in answer to Ctrl+V, or
// when clipboard_is_ready().
std::string clipboard_text();
// Where there is no text, the bytes of a picture file.
std::string clipboard_text_or_picture();

// For a Paste button: call it on every frame. It is true once, in the frame of `asked` or later.
bool clipboard_is_ready(std::string_view button, bool asked);

// What was dropped on the window in this frame. Whoever deals with it resets it.
std::vector<std::string>& dropped_files();
std::optional<std::string>& dropped_text();

struct FileRequest {
    const char* title = "Open a file";   // The program's own words.
    std::optional<std::string> save_as;  // The name to offer. Without one, the file must exist.
    std::vector<std::string> endings;    // Such as ".png". With none, every file is listed.
    bool folders_too = false;            // A folder can be the answer.
    std::filesystem::path folder;        // Where to start, if not where the user last was.
};

// The host's own file dialog, which FileBrowser prefers. False if there is none.
bool show_host_picker(const FileRequest& request, const void* asker);
// The answer, once, if it is this asker's. None comes if the user cancels.
std::optional<std::filesystem::path> take_picked_file(const void* asker);

}  // namespace sokoscope::ui
