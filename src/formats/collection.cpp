#include "formats/collection.h"

#include <fmt/format.h>

#include "core/level.h"
#include "formats/error.h"

namespace sokoscope {

Entry entry_of(Grid grid, std::string title) {
    Entry entry{.grid = std::move(grid), .title = std::move(title)};
    entry.problem = why_invalid(entry.grid);
    if (auto warning = unequal_counts_warning(entry.grid); warning && entry.valid()) {
        entry.warnings.push_back(std::move(*warning));
    }
    return entry;
}

Entry invalid_entry(std::string problem, int line) {
    return {.line = line, .problem = std::move(problem)};
}

Entry oversized_entry(std::size_t width, std::size_t height, int line) {
    return invalid_entry(fmt::format("the board is {0} x {1}, past the limit of {2} x {2}", width,
                                     height, max_board_side),
                         line);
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
    const bool has_own_file = !entry.file.empty();
    const std::string cause =
        has_own_file ? std::string(text) : fmt::format("level {}: {}", index + 1, text);
    return FormatError(cause, entry.line, has_own_file ? entry.file : collection.file).what();
}

}  // namespace sokoscope
