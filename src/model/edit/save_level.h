#pragma once

#include <cstddef>
#include <filesystem>

#include "formats/collection.h"

namespace sokoscope {

struct SavedLevel {
    std::size_t index = 0;  // In the file, from 0.
    bool replaced = false;
    Collection collection;  // The file's levels after the save.
};

// Saves a level into a file that exists. The file keeps its format, its notes and its other levels.
// The entry replaces the level whose board is `replacing`. If several have that board, it prefers
// the one at `last_seen_at`, and if none has, the entry goes at the end. Throws FormatError or
// std::system_error, and then the file has not changed.
SavedLevel save_level(const std::filesystem::path& file, const Entry& entry,
                      const Grid& replacing = {}, std::size_t last_seen_at = 0,
                      const std::string& encoding = {});

}  // namespace sokoscope
