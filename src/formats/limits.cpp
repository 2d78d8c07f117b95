#include "formats/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/words.h"
#include "text/strings.h"

namespace sokoscope::formats {

FormatError file_too_large(std::string_view what_is_large, std::size_t limit) {
    return FormatError(fmt::format("{} past the limit of {} MiB", what_is_large, limit >> 20));
}

FormatError nested_too_deep(int line) {
    return FormatError(fmt::format("the nesting is past the limit of {} deep", max_nesting), line);
}

void check_part_count(std::size_t count, std::string_view parts, std::size_t limit) {
    if (count > limit) {
        throw FormatError(
            fmt::format("the file is past the limit of {} {}", with_commas(limit), parts));
    }
}

void RowCounter::add(std::string_view text, int line) {
    // Digits beside spaces may be the header of a one-box case, or several rows of a digit grid.
    rows_ = has_only(text, "# .$*@+-_") || has_only(text, "#.S0E1234567") ? rows_ + 1 : 0;
    first_line_ = rows_ == 1 ? line : first_line_;
    if (rows_ > 0 && std::max(rows_, text.size()) > max_side_worth_reading) {
        throw FormatError(fmt::format("a board has over {0} {1}, far past the limit of {2} x {2}",
                                      with_commas(max_side_worth_reading),
                                      rows_ > text.size() ? "rows" : "columns", max_board_side),
                          first_line_);
    }
}

void add_entry(std::vector<Entry>& entries, Entry entry) {
    check_part_count(entries.size() + 1, "levels", max_levels);
    entries.push_back(std::move(entry));
}

}  // namespace sokoscope::formats
