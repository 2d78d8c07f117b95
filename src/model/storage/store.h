#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "host/user_folders.h"
#include "model/storage/saved_state.h"

namespace sokoscope {

// The stored files, which several windows may share. Both calls wait for the disk, and neither
// throws. Each fault adds a sentence for the user to `troubles`, and the other files are still read
// or written.
struct Store {
    enum class Scope : std::uint8_t { changed_files, all_files };

    UserFolders folders;
    // What this window held when it last agreed with the files. Anything that differs from this is
    // the window's own change.
    SavedState base;
    bool is_behind = false;  // Some change could not be written. The next sync tries again.

    // It also reads what version 1.0 stored. The next sync writes that in today's form.
    SavedState load(std::vector<std::string>& troubles);

    // Merges our changes into the files. Returns our state with the other windows' changes in it.
    SavedState sync(const SavedState& ours, Scope scope, std::vector<std::string>& troubles);
};

}  // namespace sokoscope
