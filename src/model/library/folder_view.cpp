#include "model/library/folder_view.h"

#include <algorithm>

#include "formats/folder.h"
#include "host/user_folders.h"
#include "text/strings.h"

namespace sokoscope {

bool FolderView::is_wanted(const FolderItem& item) const {
    const std::string name = lower_case(item.name);
    const auto fits = [&](const std::string& ending) { return name.ends_with(ending); };
    return !name.starts_with('.') &&
           (item.is_folder || endings_.empty() || std::ranges::any_of(endings_, fits));
}

bool FolderView::go_to(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path place = fs::canonical(folder, error);
    std::vector<std::pair<std::string, FolderItem>> keyed;
    for (auto walk = error ? fs::directory_iterator() : fs::directory_iterator(place, error);
         !error && walk != fs::end(walk); walk.increment(error)) {
        std::error_code ignored;
        FolderItem item{walk->path().filename().string(), walk->is_directory(ignored)};
        // Reading a pipe or a device might never end.
        if (is_wanted(item) && (item.is_folder || walk->is_regular_file(ignored))) {
            item.bytes = item.is_folder ? 0 : walk->file_size(ignored);
            keyed.emplace_back((item.is_folder ? "a" : "b") + natural_order_key(item.name), item);
        }
    }
    trouble_ = error ? "Cannot open " + folder.string() + ": " + error.message() : "";
    if (error) {
        return false;
    }
    std::ranges::sort(keyed, {}, &std::pair<std::string, FolderItem>::first);
    all_.clear();
    for (auto& [key, item] : keyed) {
        all_.push_back(std::move(item));
    }
    shown_ = all_;
    folder_ = place;
    return true;
}

void FolderView::filter(std::string_view text) {
    const std::string wanted = lower_case(text);
    shown_ = all_;
    std::erase_if(shown_, [&](const FolderItem& item) {
        return lower_case(item.name).find(wanted) == std::string::npos;
    });
}

std::filesystem::path FolderView::resolve(std::string_view typed) const {
    if (typed == "~" || typed.starts_with("~/")) {
        return home_folder() / typed.substr(std::min<std::size_t>(2, typed.size()));
    }
    return folder_ / typed;
}

}  // namespace sokoscope
