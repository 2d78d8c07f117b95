#include "formats/limits.h"

#include <fmt/format.h>

#include <utility>

#include "core/words.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

FormatError board_far_too_large(std::string_view sides, int line) {
    return FormatError(
        fmt::format("a board has over {} {}, far past the limit of {} x {}",
                    with_commas(max_side_worth_reading), sides, max_board_side, max_board_side),
        line);
}

}  // namespace

FormatError file_too_large(std::string_view what_is_large, std::size_t limit) {
    return FormatError(fmt::format("{} past the limit of {} MiB", what_is_large, limit >> 20));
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

void RowCounter::add_row(int line) {
    if (rows_ == 0) {
        first_line_ = line;
    }
    if (++rows_ > max_side_worth_reading) {
        throw board_far_too_large("rows", first_line_);
    }
}

void RowCounter::add_if_row(std::string_view text, int line) {
    // Digits beside spaces may be the header of a one-box case, or several rows of a digit grid.
    if (!has_only(text, "# .$*@+-_") && !has_only(text, "#.S0E1234567")) {
        end_run();
        return;
    }
    add_row(line);
    if (text.size() > max_side_worth_reading) {
        throw board_far_too_large("columns", line);
    }
}

void add_entry(std::vector<Entry>& entries, Entry entry) {
    if (entries.size() == max_levels) {
        throw FormatError(
            fmt::format("the file is past the limit of {} levels", with_commas(max_levels)),
            entry.line);
    }
    entries.push_back(std::move(entry));
}

}  // namespace sokoscope::formats
