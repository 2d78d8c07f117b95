#pragma once

#include <cstddef>
#include <filesystem>

#include "formats/collection.h"

namespace sokoscope {

struct SavedLevel {
    std::size_t index = 0;  // In the file, from 0.
    bool replaced = false;
    Collection collection;  // As the file now gives it.
};

// The file keeps its own format, its notes and its
// other levels: the entry takes the place of the level whose board is `replacing`, if that is still
// there, or else goes at the end; among twins, of the one at `last_seen_at`. Any other file is left
// alone. Throws FormatError or std::system_error, and then nothing has changed.
SavedLevel save_level(const std::filesystem::path& file, const Entry& entry,
                      const Grid& replacing = {}, std::size_t last_seen_at = 0,
                      const std::string& encoding = {});

}  // namespace sokoscope
