#include "model/library/recent_files.h"

#include <nlohmann/json.hpp>

#include "model/storage/stored_file.h"
#include "text/printable.h"

namespace sokoscope {
namespace {

constexpr const char* recent_file_name = "recent";

std::vector<std::string> stored_recent_paths(const nlohmann::json& content) {
    return content.value("paths", std::vector<std::string>{});
}

std::vector<std::string> with_latest(std::vector<std::string> paths, const std::string& latest) {
    std::erase(paths, latest);
    paths.insert(paths.begin(), latest);
    paths.resize(std::min(paths.size(), RecentFiles::most));
    return paths;
}

void warn_of(const StoredFile::Troubles& troubles, Notices& notices) {
    for (const std::string& trouble : troubles) {
        notices.warn(trouble);
    }
}

}  // namespace

void RecentFiles::keep_in(const std::filesystem::path& folder, Notices& notices) {
    folder_ = folder;
    StoredFile::Troubles troubles;
    StoredFile(folder, recent_file_name)
        .read([&](const nlohmann::json& content) { paths_ = stored_recent_paths(content); },
              troubles);
    warn_of(troubles, notices);
}

void RecentFiles::add(const std::string& path, Notices& notices) {
    paths_ = with_latest(std::move(paths_), path);
    // JSON cannot hold a name that is no UTF-8.
    if (!folder_ || printable(path) != path) {
        return;
    }
    StoredFile::Troubles troubles;
    // Another window may have added to the stored list meanwhile.
    StoredFile(*folder_, recent_file_name)
        .update(
            [&](nlohmann::json& content) {
                content["paths"] = with_latest(stored_recent_paths(content), path);
            },
            troubles);
    warn_of(troubles, notices);
}

}  // namespace sokoscope
