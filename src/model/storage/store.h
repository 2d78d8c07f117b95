#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "host/user_folders.h"
#include "model/storage/saved_state.h"

namespace sokoscope {

// The stored files, which several windows may share. Both calls block, and neither throws: each
// fault adds a sentence for the user to `troubles`, and the other files are still dealt with.
struct Store {
    enum class Scope : std::uint8_t { changed_files, all_files };

    UserFolders folders;
    // What this window held when it last agreed with the files. Anything that differs from this is
    // the window's own change.
    SavedState base;
    bool is_behind = false;  // Some change could not be written. The next sync tries again.

    // With what version 1.0 stored, which the next sync writes in today's form.
    SavedState load(std::vector<std::string>& troubles);

    // Merges our changes into the files. Returns our state with the other windows' changes in it.
    SavedState sync(const SavedState& ours, Scope scope, std::vector<std::string>& troubles);
};

}  // namespace sokoscope
