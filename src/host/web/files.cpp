// The page's files are in memory, in one folder: what the user has opened, and what was saved.

#include <cerrno>
#include <fstream>
#include <system_error>

#include "host/atomic_file.h"
#include "host/folder_lock.h"
#include "host/user_folders.h"
#include "host/web/page.h"

namespace sokoscope {

void write_file_atomically(const std::filesystem::path& file, std::string_view bytes) {
    if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush)) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
    }
    host::page().call<void>("saved", std::filesystem::absolute(file).string());
}

bool writes_may_be_dropped() {
    return host::page().call<bool>("mayDropDownloads");
}

// Nobody else can see these files.
FolderLock::FolderLock(const std::filesystem::path& /*folder*/) : descriptor_(-1) {}
FolderLock::~FolderLock() {
    static_cast<void>(descriptor_);
}

std::filesystem::path home_folder() {
    return "/";
}

std::filesystem::path cavepacker_folder() {
    return "/no packages";
}

}  // namespace sokoscope
