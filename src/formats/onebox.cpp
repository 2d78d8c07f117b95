#include "formats/onebox.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/words.h"
#include "formats/alphabet.h"
#include "formats/limits.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

struct CaseSize {
    std::size_t rows = 0;
    std::size_t columns = 0;

    bool too_large() const { return std::max(rows, columns) > max_grid_side; }
};

std::size_t saturated_number(std::string_view digits) {
    return whole_number_in(digits).value_or(SIZE_MAX);
}

std::optional<CaseSize> case_header(const Line& line) {
    const std::string typed = as_typed(line.text);
    const std::string_view text = trimmed(typed);
    const std::size_t gap = text.find_first_of(" \t");
    if (gap == text.npos) {
        return std::nullopt;
    }
    const std::string_view rows = text.substr(0, gap);
    const std::string_view columns = trimmed(text.substr(gap));
    if (!std::ranges::all_of(rows, is_digit) || !std::ranges::all_of(columns, is_digit)) {
        return std::nullopt;
    }
    return CaseSize{saturated_number(rows), saturated_number(columns)};
}

// Contest programs read a character at a time, so spaces between squares mean nothing.
Row case_row(const Line& line) {
    Row row{as_typed(line.text), line.number};
    std::erase_if(row.symbols, [](char c) { return c == ' ' || c == '\t'; });
    return row;
}

bool resembles_case_row(const Row& row) {
    return count_of(row.symbols, ".#S0E") * 2 > row.symbols.size();
}

struct CaseRows {
    std::vector<Row> kept;  // No more than a board can have.
    std::size_t count = 0;
    int last_line = 0;
};

// The rows after the header at `at`, which moves on to the next header. A line that is no row is
// prose once the case has all its rows, and a fault before that.
CaseRows take_case_rows(std::span<const Line> lines, std::size_t& at, CaseSize size) {
    CaseRows rows{.last_line = lines[at].number};
    for (++at; at < lines.size() && !case_header(lines[at]); ++at) {
        if (rows.count < size.rows || resembles_case_row(case_row(lines[at]))) {
            rows.last_line = lines[at].number;
            if (++rows.count <= size.rows && !size.too_large()) {
                rows.kept.push_back(case_row(lines[at]));
            }
        }
    }
    return rows;
}

Entry case_entry(const CaseRows& found, CaseSize size, int header_line) {
    const std::vector<Row>& rows = found.kept;
    if (size.too_large()) {
        return invalid_entry(fmt::format("the header's size is past the limit of {} x {}",
                                         max_board_side, max_board_side),
                             header_line);
    }
    if (found.count != size.rows) {
        return invalid_entry(fmt::format("the header says {}, but the case has {}",
                                         counted(size.rows, "row", "rows"), found.count),
                             header_line);
    }
    if (rows.empty()) {
        return invalid_entry("the case has no rows", header_line);
    }
    Entry entry = entry_from(rows, onebox_alphabet);
    if (entry.grid.height() == 0) {
        return entry;
    }
    for (const Row& row : rows) {
        if (row.symbols.size() != size.columns) {
            return invalid_entry(
                fmt::format("the header says {}, but this row has {}",
                            counted(size.columns, "column", "columns"), row.symbols.size()),
                row.line);
        }
    }
    entry.line = header_line;
    return entry;
}

}  // namespace

bool is_onebox(std::span<const Line> lines) {
    // A line of numbers may also stand above an XSB board or a digit grid: the rows decide.
    bool has_header = false;
    bool has_piece = false;
    for (const Line& line : lines) {
        if (case_header(line)) {
            if (has_piece) {
                break;
            }
            has_header = true;
            continue;
        }
        const Row row = case_row(line);
        if (has_any_of(row.symbols, "@$+") && has_only(row.symbols, "#@+$*.-_")) {
            return false;
        }
        const bool has_box = has_only(row.symbols, ".#0") && has_any_of(row.symbols, "0") &&
                             has_any_of(row.symbols, ".#");
        has_piece = has_piece || (has_header && resembles_case_row(row) &&
                                  (has_box || has_any_of(row.symbols, "SE")));
    }
    return has_piece;
}

Collection read_onebox(std::span<const Line> lines) {
    EntryList entries;
    for (std::size_t at = 0; at < lines.size();) {
        const auto size = case_header(lines[at]);
        const int header_line = lines[at].number;
        if (!size) {
            if (const Row row = case_row(lines[at++]);
                has_only(row.symbols, ".#S0E") && has_any_of(row.symbols, "S")) {
                entries.add(invalid_entry("the case has no header \"rows columns\"", row.line));
            }
            continue;
        }
        const CaseRows rows = take_case_rows(lines, at, *size);
        if (size->rows == 0 && size->columns == 0 && rows.count == 0) {
            continue;  // Many contests end their input so.
        }
        Entry entry = case_entry(rows, *size, header_line);
        entry.source = {header_line, rows.last_line};
        entries.add(std::move(entry));
    }
    return {.format = Format::onebox, .entries = entries.take()};
}

std::optional<std::string> why_not_onebox(const Grid& grid) {
    if (const int boxes = grid.count(&Tile::box); boxes != 1) {
        return fmt::format("the one-box format holds one box, not {}", boxes);
    }
    if (const int goals = grid.count(&Tile::goal); goals != 1) {
        return fmt::format("the one-box format holds one goal, not {}", goals);
    }
    if (has_any_of(grid.to_symbols(), "*+")) {
        return "the one-box format has no symbol for a box or the player on the goal";
    }
    return std::nullopt;
}

std::string onebox_text(const Grid& grid) {
    std::string text = fmt::format("{} {}\n", grid.height(), grid.width());
    for (const std::string& row : onebox_alphabet.rows_of(grid)) {
        text += row + '\n';
    }
    return text;
}

}  // namespace sokoscope::formats
