#include "host/desktop/unfinished.h"

#include <atomic>
#include <string>

#include "host/atomic_file.h"

namespace sokoscope {
namespace {

// Shortened, so that the longest legal name still leaves room for the ending.
std::filesystem::path unfinished_prefix(const std::filesystem::path& file) {
    std::filesystem::path prefix = ".";
    prefix += file.filename().native().substr(0, 200);
    return prefix += ".unfinished-";
}

}  // namespace

std::filesystem::path host::folder_holding(const std::filesystem::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

std::filesystem::path host::unfinished_name(const std::filesystem::path& file,
                                            unsigned long process) {
    static std::atomic<unsigned> serial = 0;
    std::filesystem::path name = folder_holding(file) / unfinished_prefix(file);
    return name += std::to_string(process) + "-" + std::to_string(serial++);
}

bool writes_may_be_dropped() {
    return false;
}

void remove_unfinished_writes(const std::filesystem::path& file) {
    const std::filesystem::path folder = host::folder_holding(file);
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().filename().native().starts_with(unfinished_prefix(file).native())) {
            std::filesystem::remove(entry.path(), ignored);
        }
    }
}

}  // namespace sokoscope
