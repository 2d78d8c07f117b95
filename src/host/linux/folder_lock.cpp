#include "host/folder_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <system_error>
#include <thread>

namespace sokoscope {

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot open " + folder.string());
    }
    // The wait is bounded because the holder may be suspended. Any other failure means a file
    // system with no locks, where going on without one is better than never saving.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    while (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() > deadline) {
            close(descriptor_);
            throw std::system_error(EBUSY, std::generic_category(),
                                    "cannot lock " + folder.string());
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

FolderLock::~FolderLock() {
    close(descriptor_);
}

}  // namespace sokoscope
