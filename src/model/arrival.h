#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "text/printable.h"

namespace sokoscope {

// A file, a folder or a paste that the user has brought, before anything is known of what it is.
struct Arrival {
    static constexpr const char* pasted = "Pasted text";

    std::string origin;                // A path, or the name above.
    std::optional<std::string> bytes;  // If there are none, they are read from the origin.
    std::string legend;                // A legend that the user has just confirmed for it.
    bool opens = true;  // False if it is read only to bring the library's copy up to date.

    std::size_t lesson_step = 0;      // If it is a lesson, the step to open it at, from 0.
    std::filesystem::path solutions;  // A .sol file that was dropped together with it.

    // The name is safe to show on screen.
    std::string name() const {
        return printable(std::filesystem::path(origin).filename().string());
    }
};

}  // namespace sokoscope
