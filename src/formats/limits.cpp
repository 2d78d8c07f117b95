#include "formats/limits.h"

#include <fmt/core.h>

#include "core/words.h"

namespace sokoscope::formats {

FormatError file_too_large(std::string_view what_is_large) {
    return FormatError(
        fmt::format("{} past the limit of {} MiB", what_is_large, max_file_bytes >> 20));
}

FormatError nested_too_deep(int line) {
    return FormatError(fmt::format("the nesting is past the limit of {} deep", max_nesting), line);
}

void check_part_count(std::size_t count, std::string_view parts) {
    if (count > max_file_parts) {
        throw FormatError(
            fmt::format("the file is past the limit of {} {}", with_commas(max_file_parts), parts));
    }
}

void EntryList::add(Entry entry) {
    squares_ += static_cast<std::size_t>(entry.grid.width()) * entry.grid.height();
    if (squares_ > max_file_bytes) {
        throw file_too_large("the unpacked boards are");
    }
    if (entries_.size() == max_levels) {
        throw FormatError(
            fmt::format("the file is past the limit of {} levels", with_commas(max_levels)),
            entry.line);
    }
    entries_.push_back(std::move(entry));
}

}  // namespace sokoscope::formats
