#include "formats/grids/cells.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "text/strings.h"

namespace sokoscope::formats {
namespace {

using Cells = std::vector<std::string_view>;

std::size_t indentation_of(const TextRow& row) {
    return std::min(row.text.find_first_not_of(' '), row.text.size());
}

void cut_left(std::vector<TextRow>& rows, std::size_t count) {
    for (TextRow& row : rows) {
        row.text.erase(0, count);
    }
}

void cut_indentation(std::vector<TextRow>& rows) {
    cut_left(rows, indentation_of(std::ranges::min(rows, {}, indentation_of)));
}

bool is_blank_column(const std::vector<TextRow>& rows, std::size_t x) {
    return std::ranges::all_of(
        rows, [&](const TextRow& row) { return x >= row.text.size() || row.text[x] == ' '; });
}

bool cut_row_numbers(std::vector<TextRow>& rows) {
    std::vector<std::size_t> ends;
    std::optional<std::uint64_t> expected;
    for (const TextRow& row : rows) {
        const std::size_t start = indentation_of(row);
        const std::size_t end = row.text.find_first_not_of("0123456789", start);
        const auto number = whole_number_in(std::string_view(row.text).substr(start, end - start));
        if (!number || end == row.text.npos || *number != expected.value_or(*number)) {
            return false;
        }
        expected = *number + 1;
        ends.push_back(end);
    }
    const auto all_go_on_with = [&](std::string_view marks) {
        return std::ranges::equal(rows, ends, [&](const TextRow& row, std::size_t end) {
            return is_one_of(row.text[end], marks);
        });
    };
    const std::size_t mark = all_go_on_with(":.)|\t") ? 1 : 0;
    // "3#", "4#", "5#" are repeat counts.
    if (rows.size() < 3 || (mark == 0 && !all_go_on_with(" "))) {
        return false;
    }
    const std::size_t longest = std::ranges::max(ends) + mark;
    const bool is_aligned = is_blank_column(rows, longest);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        rows[y].text.erase(0, is_aligned ? longest : ends[y] + mark);
    }
    return true;
}

// Such as "# " or "-- ". No closed board has a column of floor from its top to its bottom.
bool cut_prefix(std::vector<TextRow>& rows) {
    const std::string prefix = rows.front().text.substr(0, rows.front().text.find(' '));
    const auto has_it = [&](const TextRow& row) { return row.text.starts_with(prefix + ' '); };
    if (rows.size() < 3 || prefix.empty() || prefix.size() > 3 ||
        !std::ranges::all_of(rows, has_it)) {
        return false;
    }
    cut_left(rows, prefix.size());
    return true;
}

std::optional<std::vector<Cells>> separated_cells(const std::vector<TextRow>& rows,
                                                  char separator) {
    std::vector<Cells> table;
    bool are_single = true;
    for (const TextRow& row : rows) {
        Cells cells = separator == ' ' ? words_of(row.text, " \t") : split(row.text, separator);
        std::ranges::transform(cells, cells.begin(), trimmed);
        while (!cells.empty() && cells.back().empty()) {
            cells.pop_back();
        }
        if (cells.size() < 3 || std::ssize(cells) - std::ranges::count(cells, "") < 2) {
            return std::nullopt;
        }
        for (const std::string_view cell : cells) {
            const bool is_number = has_only(cell, "-0123456789") && cell.size() <= 3;
            if (characters_of(cell).size() > 1 && !is_number) {
                return std::nullopt;
            }
            are_single = are_single && (separator != ' ' || is_number);
        }
        table.push_back(std::move(cells));
    }
    // Elsewhere a space is floor.
    const auto is_as_long = [&](const Cells& cells) { return cells.size() == table[0].size(); };
    const bool fits = separator != ' ' || (are_single && std::ranges::all_of(table, is_as_long));
    return fits ? std::optional(table) : std::nullopt;
}

// With a space after every square, the odd columns are blank.
bool drop_odd_columns(SymbolGrid& grid) {
    for (const SymbolRow& row : grid.rows) {
        for (std::size_t x = 1; x < row.symbols.size(); x += 2) {
            if (row.symbols[x] != U' ') {
                return false;
            }
        }
    }
    for (SymbolRow& row : grid.rows) {
        for (std::size_t x = 0; x < row.symbols.size(); x += 2) {
            row.symbols[x / 2] = row.symbols[x];
        }
        row.symbols.resize((row.symbols.size() + 1) / 2);
    }
    return true;
}

// Its wrapping says whether anything parted the squares.
SymbolGrid parted(const std::vector<TextRow>& rows, SymbolTable& table) {
    SymbolGrid grid{.wrapping = Wrapping::spacing};
    for (const TextRow& row : rows) {
        grid.rows.push_back({characters_of(row.text), row.line});
    }
    if (rows.size() > 1 && drop_odd_columns(grid)) {
        return grid;
    }
    for (const char separator : {',', '\t', ';', '|', ' '}) {
        if (const auto cells = separated_cells(rows, separator)) {
            for (std::size_t y = 0; y < rows.size(); ++y) {
                grid.rows[y].symbols.clear();
                for (const std::string_view cell : (*cells)[y]) {
                    grid.rows[y].symbols += table.symbol_for(cell);
                }
            }
            return grid;
        }
    }
    grid.wrapping = Wrapping::none;
    return grid;
}

}  // namespace

SymbolGrid grid_of_cells(std::vector<TextRow> rows, SymbolTable& table) {
    while (
        std::ranges::all_of(rows, [](const TextRow& row) { return row.text.starts_with('\t'); })) {
        cut_left(rows, 1);
    }
    // A long string may begin with its first row, and indent only the others.
    const auto indentation = [](const TextRow& row) {
        return row.text.size() - trimmed(row.text).size();
    };
    if (std::all_of(rows.begin() + 1, rows.end(), [&](const TextRow& row) {
            return trimmed(row.text).size() == rows.front().text.size() &&
                   indentation(row) == indentation(rows.back());
        })) {
        for (TextRow& row : rows) {
            row.text.erase(0, indentation(row));
        }
    }
    const bool had_numbers = cut_row_numbers(rows);
    const bool is_indented = indentation_of(rows.front()) > 0;
    cut_indentation(rows);
    SymbolGrid grid = parted(rows, table);
    // A column of boxes on goals at the very left is a decoration, not a comment.
    if (grid.wrapping == Wrapping::none && (is_indented || !rows.front().text.starts_with('*')) &&
        cut_prefix(rows)) {
        cut_indentation(rows);
        grid = parted(rows, table);
        grid.wrapping = Wrapping::comment;
    }
    grid.wrapping = std::max(grid.wrapping, had_numbers ? Wrapping::spacing : Wrapping::none);
    return grid;
}

}  // namespace sokoscope::formats
