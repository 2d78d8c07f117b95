#include "model/edit/save_level.h"

#include <algorithm>
#include <utility>

#include "formats/amend.h"
#include "formats/read.h"
#include "host/atomic_file.h"
#include "host/folder_lock.h"
#include "host/paths.h"

namespace sokoscope {

SavedLevel save_level(const std::filesystem::path& file, const Entry& entry, const Grid& replacing,
                      std::size_t last_seen_at, const std::string& encoding) {
    const FolderLock lock(absolute_path(file).parent_path());
    std::string bytes = read_bytes(file);
    const Collection old = read_collection(bytes, file.string(), {.encoding = encoding});
    const auto same = std::ranges::find(old.entries, replacing, &Entry::grid);
    std::optional<std::size_t> place;
    if (replacing.width() > 0 && same != old.entries.end()) {
        const bool has_stayed =
            last_seen_at < old.entries.size() && old.entries[last_seen_at].grid == replacing;
        place = has_stayed ? last_seen_at : static_cast<std::size_t>(same - old.entries.begin());
    }
    bytes = amend_collection(bytes, file.string(), place, entry, encoding);
    Collection saved = read_collection(bytes, file.string());
    write_file_atomically(file, bytes);
    const std::size_t index = place.value_or(saved.entries.size() - 1);
    return {index, place.has_value(), std::move(saved)};
}

}  // namespace sokoscope
