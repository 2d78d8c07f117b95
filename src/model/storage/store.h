#pragma once

#include <string>
#include <vector>

#include "host/user_folders.h"
#include "model/storage/saved_state.h"

namespace sokoscope {

// One window's dealings with the stored files. Both calls block, and neither throws: each fault
// adds a sentence for the user to `troubles`, and the other files are still dealt with.
struct Store {
    UserFolders folders;
    SavedState stored;  // As last read or written.

    SavedState load(std::vector<std::string>& troubles);

    // Writes what has changed since load(), or since it was last written. False if some of it
    // could not be; the next call tries that again.
    bool save(const SavedState& now, std::vector<std::string>& troubles);
};

}  // namespace sokoscope
