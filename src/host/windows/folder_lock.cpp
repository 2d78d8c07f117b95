#include "host/folder_lock.h"

#include <fmt/format.h>

#include "host/windows/win32.h"

namespace sokoscope {
namespace {

// Windows cannot lock a folder. A mutex stands for it, named by its number on its disk, which is
// the same by every path.
HANDLE mutex_for(const std::filesystem::path& folder) {
    const host::Handle opened =
        host::open_file(folder, FILE_READ_ATTRIBUTES, FILE_FLAG_BACKUP_SEMANTICS);
    BY_HANDLE_FILE_INFORMATION facts{};
    if (const auto error =
            host::error_unless(opened && GetFileInformationByHandle(opened.get(), &facts))) {
        throw std::system_error(error, "cannot open " + folder.string());
    }
    const std::string name = fmt::format(R"(Global\sokoscope-{}-{}-{})", facts.dwVolumeSerialNumber,
                                         facts.nFileIndexHigh, facts.nFileIndexLow);
    return CreateMutexW(nullptr, FALSE, host::wide(name).c_str());
}

}  // namespace

// Another user's mutex cannot be opened, and going on without it is better than never saving. One
// whose holder died is simply ours.
FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(HandleToLong(mutex_for(folder))) {
    if (WaitForSingleObject(LongToHandle(descriptor_), 2000) == WAIT_TIMEOUT) {
        CloseHandle(LongToHandle(descriptor_));
        throw std::system_error(EBUSY, std::generic_category(), "cannot lock " + folder.string());
    }
}

FolderLock::~FolderLock() {
    const host::Handle mutex(LongToHandle(descriptor_));
    ReleaseMutex(mutex.get());
}

}  // namespace sokoscope
