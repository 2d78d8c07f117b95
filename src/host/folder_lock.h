#pragma once

#include <filesystem>

namespace sokoscope {

// Makes processes and threads take turns in a folder. The system lets go if the holder dies.
class FolderLock {
public:
    // Throws std::system_error if the folder cannot be opened, or stays locked for two seconds.
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_;
};

}  // namespace sokoscope
