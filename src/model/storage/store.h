#pragma once

#include <string>
#include <vector>

#include "model/storage/saved_state.h"
#include "platform/user_folders.h"

namespace sokoscope {

// One window's dealings with the stored files. Both calls block, and neither throws: each fault
// adds a sentence for the user to `troubles`, and the other files are still dealt with.
class Store {
public:
    explicit Store(UserFolders folders);

    SavedState load(std::vector<std::string>& troubles);

    // Writes what has changed since load(), or since it was last written. False if some of it
    // could not be; the next call tries that again.
    bool save(const SavedState& now, std::vector<std::string>& troubles);

private:
    UserFolders folders_;
    SavedState stored_;
};

}  // namespace sokoscope
