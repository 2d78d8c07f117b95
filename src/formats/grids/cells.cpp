#include <algorithm>
#include <optional>
#include <utility>

#include "formats/grids/sheet.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

using Rows = std::vector<Row>;

constexpr std::string_view all_digits = "0123456789";
constexpr std::size_t longest_dressed_row = 4096;

std::size_t indentation_of(const Row& row) {
    return std::min(row.symbols.find_first_not_of(" \t"), row.symbols.size());
}

void cut_left(Rows& rows, std::size_t count) {
    for (Row& row : rows) {
        row.symbols.erase(0, count);
    }
}

void cut_indentation(Rows& rows) {
    cut_left(rows, indentation_of(std::ranges::min(rows, {}, indentation_of)));
}

bool cut_row_numbers(Rows& rows) {
    std::vector<std::size_t> ends;
    std::optional<std::uint64_t> first;
    for (const Row& row : rows) {
        const std::string_view text = row.symbols;
        const std::size_t start = indentation_of(row);
        const std::size_t end = text.find_first_not_of(all_digits, start);
        const auto number = whole_number_in(text.substr(start, end - start));
        first = ends.empty() ? number : first;
        if (!number || end == text.npos || *number != first.value_or(0) + ends.size()) {
            return false;
        }
        ends.push_back(end);
    }
    const auto all_go_on_with = [&](std::string_view marks) {
        return std::ranges::equal(rows, ends, [&](const Row& row, std::size_t end) {
            return is_one_of(row.symbols[end], marks);
        });
    };
    const std::size_t mark = all_go_on_with(":.)|\t") ? 1 : 0;
    // "3#", "4#", "5#" are repeat counts, but nobody writes a count of 0 or 1.
    if (rows.size() < 3 || (mark == 0 && !all_go_on_with(" ") && first > 1U)) {
        return false;
    }
    const std::size_t longest = std::ranges::max(ends) + mark;
    const bool is_aligned = std::ranges::all_of(rows, [&](const Row& row) {
        return longest >= row.symbols.size() || row.symbols[longest] == ' ';
    });
    for (std::size_t y = 0; y < rows.size(); ++y) {
        rows[y].symbols.erase(0, is_aligned ? longest : ends[y] + mark);
    }
    return true;
}

// Such as "# " or "-- ". No closed board has a column of floor from its top to its bottom.
bool cut_prefix(Rows& rows) {
    const std::string prefix = rows.front().symbols.substr(0, rows.front().symbols.find(' '));
    const auto has_it = [&](const Row& row) { return row.symbols.starts_with(prefix + ' '); };
    if (rows.size() < 3 || prefix.empty() || prefix.size() > 3 ||
        !std::ranges::all_of(rows, has_it)) {
        return false;
    }
    cut_left(rows, prefix.size());
    return true;
}

// A Markdown table has a rule under its first row. That row may be empty, or number the columns.
bool cut_table_bars(Rows& rows) {
    if (rows.size() < 3 || !has_only(rows[1].symbols, "|-: ") ||
        count_of(rows[1].symbols, "|") < 2) {
        return false;
    }
    rows.erase(rows.begin() + 1);
    std::string heading = rows.front().symbols;
    std::erase_if(heading, [](char c) { return is_one_of(c, "| "); });
    if (heading.empty() || heading.starts_with("012") || heading.starts_with("123")) {
        rows.erase(rows.begin());
        // Where the columns are numbered, the rows may be too.
        Rows numbered = rows;
        cut_left(numbered, 1);
        if (cut_row_numbers(numbered)) {
            rows = std::move(numbered);
        }
    }
    return true;
}

// The first cell of a table's row follows a bar.
std::vector<std::string_view> cells_of(std::string_view row, char separator) {
    row.remove_prefix(separator == '|' && row.starts_with('|') ? 1 : 0);
    std::vector<std::string_view> cells =
        separator == ' ' ? words_of(row, " \t") : split(row, separator);
    for (std::string_view& cell : cells) {
        cell = trimmed(cell);
        const bool is_quoted = cell.size() > 1 && cell.front() == '"' && cell.back() == '"';
        cell = is_quoted ? cell.substr(1, cell.size() - 2) : cell;
        // A table of floats writes 1 as "1.0".
        cell.remove_suffix(cell.size() > 2 && is_digit(cell[0]) && cell.ends_with(".0") ? 2 : 0);
    }
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    return cells;
}

bool cut_separators(Rows& rows, char separator, SymbolTable& table) {
    Rows parted;
    for (const Row& row : rows) {
        const std::vector<std::string_view> cells = cells_of(row.symbols, separator);
        const auto is_square = [&](std::string_view cell) {
            const bool is_number = has_only(cell, "-0123456789") && cell.size() <= 3;
            return is_number || (separator != ' ' && symbols_of(cell).size() <= 1);
        };
        // Elsewhere a space is floor.
        const bool is_ragged =
            separator == ' ' && cells.size() != cells_of(rows[0].symbols, ' ').size();
        if (cells.size() < 3 || std::ssize(cells) - std::ranges::count(cells, "") < 2 ||
            is_ragged || !std::ranges::all_of(cells, is_square)) {
            return false;
        }
        parted.push_back({"", row.line});
        for (const std::string_view cell : cells) {
            parted.back().symbols += table.character_for(cell);
        }
    }
    rows = std::move(parted);
    return true;
}

// With a space after every square, the odd columns are blank.
bool cut_odd_columns(Rows& rows, SymbolTable& table) {
    Rows parted;
    for (const Row& row : rows) {
        const std::u32string symbols = symbols_of(row.symbols);
        parted.push_back({"", row.line});
        for (std::size_t x = 0; x < symbols.size(); x += 2) {
            if (x + 1 < symbols.size() && symbols[x + 1] != U' ') {
                return false;
            }
            parted.back().symbols += table.character_for(table.spelling_of(symbols[x]));
        }
    }
    rows = std::move(parted);
    return true;
}

// A digit grid may have several rows on a line, as in "44444 41234 44444".
bool cut_at_words(Rows& rows) {
    Rows words;
    for (const Row& row : rows) {
        if (!has_only(row.symbols, "0123456789 \t,")) {
            return false;
        }
        for (const std::string_view word : words_of(row.symbols, " \t,")) {
            words.push_back({std::string(word), row.line});
        }
    }
    const auto length = [](const Row& row) { return row.symbols.size(); };
    if (words.size() <= rows.size() || length(words[0]) < 2 ||
        (rows.size() > 1 &&
         std::ranges::count(words, length(words[0]), length) != std::ssize(words))) {
        return false;
    }
    rows = std::move(words);
    return true;
}

bool cut_gaps(Rows& rows, SymbolTable& table) {
    const auto cut_by = [&](char separator) { return cut_separators(rows, separator, table); };
    if (rows.size() == 1) {
        const bool is_long = rows[0].symbols.size() >= 2 * fewest_squares_in_one_row;
        return cut_at_words(rows) || (is_long && (cut_by(',') || cut_by(' ')));
    }
    return std::ranges::any_of(std::string_view(",\t;|"), cut_by) || cut_odd_columns(rows, table) ||
           cut_by(' ') || cut_at_words(rows);
}

}  // namespace

void cut_into_squares(SymbolGrid& grid, SymbolTable& table) {
    const auto is_too_long = [](const Row& row) {
        return row.symbols.size() > longest_dressed_row;
    };
    const auto is_bare = [](const Row& row) {
        const std::string_view text = trimmed(row.symbols);
        return text.size() > 1 &&
               (is_digit(text[0]) ? has_only(text, all_digits) : !has_any_of(text, " \t,;|"));
    };
    if ((is_bare(grid.rows.front()) && is_bare(grid.rows.back())) ||
        grid.rows.size() > 2 * max_grid_side || std::ranges::any_of(grid.rows, is_too_long)) {
        return;
    }
    Rows rows = grid.rows;
    const bool was_table = cut_table_bars(rows);
    const bool was_numbered = cut_row_numbers(rows);
    // A column of boxes on goals at the very left is a decoration, not the mark of a comment.
    const bool may_have_prefix = !rows.front().symbols.starts_with('*');
    cut_indentation(rows);
    Wrapping found = cut_gaps(rows, table) ? Wrapping::spacing : Wrapping::none;
    if (found == Wrapping::none && may_have_prefix && cut_prefix(rows)) {
        cut_indentation(rows);
        cut_gaps(rows, table);
        found = Wrapping::comment;
    }
    if (found != Wrapping::none || was_table || was_numbered) {
        grid.rows = std::move(rows);
        grid.wrapping = std::max({grid.wrapping, found, Wrapping::spacing});
    }
}

}  // namespace sokoscope::formats
