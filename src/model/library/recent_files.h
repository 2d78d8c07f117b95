#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/notices.h"

namespace sokoscope {

// The files and folders that the user opened, the latest first.
class RecentFiles {
public:
    static constexpr std::size_t most = 8;

    // Reads the stored list and keeps it from now on. Until then nothing is read or written.
    void keep_in(const std::filesystem::path& folder, Notices& notices);

    void add(const std::string& path, Notices& notices);
    const std::vector<std::string>& paths() const { return paths_; }

private:
    std::optional<std::filesystem::path> folder_;
    std::vector<std::string> paths_;
};

}  // namespace sokoscope
