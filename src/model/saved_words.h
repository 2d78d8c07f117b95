#pragma once

#include <filesystem>
#include <string>
#include <system_error>

#include "host/atomic_file.h"
#include "model/notices.h"
#include "text/printable.h"

namespace sokoscope {

// The message after a file was written. It says "Saved" only if we can be sure that it was.
inline std::string words_on_saved(const std::string& name) {
    return (writes_may_be_dropped() ? "Asked the browser to download " : "Saved ") + name;
}

// Writes the file, and tells the user how that went. `name` is what the message calls it.
inline void save_with_notice(const std::filesystem::path& path, std::string_view bytes,
                             const std::string& name, Notices& notices) {
    try {
        write_file_atomically(path, bytes);
        notices.tell(words_on_saved(printable(name)));
    } catch (const std::system_error& error) {
        notices.fail(printable(error.what()));
    }
}

}  // namespace sokoscope
