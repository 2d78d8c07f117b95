#include "formats/collection.h"

#include <fmt/format.h>

#include "core/level.h"
#include "formats/error.h"

namespace sokoscope {

Entry entry_of(Grid grid, std::string title) {
    Entry entry{.grid = std::move(grid), .title = std::move(title)};
    entry.problem = why_invalid(entry.grid);
    if (entry.valid()) {
        if (auto warning = unequal_counts_warning(entry.grid)) {
            entry.warnings.push_back(std::move(*warning));
        }
    }
    return entry;
}

std::string display_title(const Collection& collection, std::size_t index) {
    const std::string& title = collection.entries[index].title;
    if (title.find_first_not_of("0123456789") != title.npos) {
        return title;
    }
    return "Level " + (title.empty() ? std::to_string(index + 1) : title);
}

std::string message_about(const Collection& collection, std::size_t index, std::string_view text) {
    const Entry& entry = collection.entries[index];
    if (!entry.file.empty()) {
        return FormatError(std::string(text), entry.line, entry.file).what();
    }
    return FormatError(fmt::format("level {}: {}", index + 1, text), entry.line, collection.file)
        .what();
}

}  // namespace sokoscope
