#include <algorithm>
#include <optional>
#include <utility>

#include "formats/grids/sheet.h"
#include "formats/xsb_board.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

using Rows = std::vector<Row>;

constexpr std::string_view all_digits = "0123456789";
constexpr std::size_t longest_dressed_row = 4096;

void cut_left(Rows& rows, std::size_t count) {
    for (Row& row : rows) {
        row.symbols.erase(0, count);
    }
}

bool cut_row_numbers(Rows& rows) {
    const auto end_of_number = [](const Row& row) {
        return std::min(
            row.symbols.find_first_not_of(all_digits, row.symbols.find_first_not_of(" \t")),
            row.width());
    };
    const auto number_of = [&](const Row& row) {
        return whole_number_in(trimmed(row.symbols.substr(0, end_of_number(row))));
    };
    const std::optional<std::uint64_t> first = number_of(rows.front());
    std::string marks;  // What follows each number.
    for (const Row& row : rows) {
        if (!first || number_of(row) != *first + marks.size() ||
            end_of_number(row) == row.width()) {
            return false;
        }
        marks += row.symbols[end_of_number(row)];
    }
    const std::size_t mark = has_only(marks, ":.)|\t") ? 1 : 0;
    // "3#", "4#", "5#" are repeat counts, but nobody writes a count of 0 or 1.
    if (rows.size() < 3 || (mark == 0 && !has_only(marks, " ") && first > 1U)) {
        return false;
    }
    const std::size_t longest = end_of_number(std::ranges::max(rows, {}, end_of_number)) + mark;
    const bool is_aligned = std::ranges::all_of(rows, [&](const Row& row) {
        return longest >= row.width() || row.symbols[longest] == ' ';
    });
    for (Row& row : rows) {
        row.symbols.erase(0, is_aligned ? longest : end_of_number(row) + mark);
    }
    return true;
}

// Such as "# " or "-- ". No closed board has a column of floor from its top to its bottom.
bool cut_prefix(Rows& rows) {
    const std::string prefix = rows.front().symbols.substr(0, rows.front().symbols.find(' '));
    const auto has_it = [&](const Row& row) { return row.symbols.starts_with(prefix + ' '); };
    const bool is_prefix = rows.size() >= 3 && !prefix.empty() && prefix.size() <= 3 &&
                           std::ranges::all_of(rows, has_it);
    cut_left(rows, is_prefix ? prefix.size() : 0);
    return is_prefix;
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

bool cut_separators(Rows& rows, char separator, SymbolGrid& grid) {
    Rows parted;
    for (const Row& row : rows) {
        const std::vector<std::string_view> cells = cells_of(row.symbols, separator);
        const auto is_square = [&](std::string_view cell) {
            const bool is_number = has_only(cell, "-0123456789") && cell.size() <= 3;
            return is_number || (separator != ' ' && cell.size() <= 1);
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
            parted.back().symbols += grid.byte_for(cell);
        }
    }
    rows = std::move(parted);
    return true;
}

// With a space after every square, the odd columns are blank.
bool cut_odd_columns(Rows& rows) {
    Rows parted;
    for (const Row& row : rows) {
        parted.push_back({"", row.line});
        for (std::size_t x = 0; x < row.width(); x += 2) {
            if (x + 1 < row.width() && row.symbols[x + 1] != ' ') {
                return false;
            }
            parted.back().symbols += row.symbols[x];
        }
    }
    rows = std::move(parted);
    return true;
}

// A digit grid may have several rows on a line, as in "44444 41234 44444".
bool cut_at_words(Rows& rows) {
    Rows words;
    for (const Row& row : has_only(joined(rows), "0123456789 \t,") ? rows : Rows()) {
        for (const std::string_view word : words_of(row.symbols, " \t,")) {
            words.push_back({std::string(word), row.line});
        }
    }
    if (words.size() <= rows.size() || words[0].width() < 2 ||
        (rows.size() > 1 &&
         std::ranges::count(words, words[0].width(), &Row::width) != std::ssize(words))) {
        return false;
    }
    rows = std::move(words);
    return true;
}

bool cut_gaps(Rows& rows, SymbolGrid& grid) {
    const auto cut_by = [&](char separator) { return cut_separators(rows, separator, grid); };
    if (rows.size() == 1) {
        const bool is_long = rows[0].symbols.size() >= 2 * fewest_squares_in_one_row;
        return cut_at_words(rows) || (is_long && (cut_by(',') || cut_by(' ')));
    }
    return std::ranges::any_of(std::string_view(",\t;|"), cut_by) || cut_odd_columns(rows) ||
           cut_by(' ') || cut_at_words(rows);
}

}  // namespace

void SymbolGrid::cut_into_squares() {
    const auto is_bare = [](const Row& row) {
        const std::string_view text = trimmed(row.symbols);
        return text.size() > 1 &&
               (is_digit(text[0]) ? has_only(text, all_digits) : !has_any_of(text, " \t,;|"));
    };
    if ((is_bare(rows.front()) && is_bare(rows.back())) || rows.size() > 2 * max_grid_side ||
        std::ranges::max_element(rows, {}, &Row::width)->width() > longest_dressed_row) {
        return;
    }
    Rows bare = rows;
    const bool was_table = cut_table_bars(bare);
    const bool was_numbered = cut_row_numbers(bare);
    // A column of boxes on goals at the very left is a decoration, not the mark of a comment.
    const bool may_have_prefix = !bare.front().symbols.starts_with('*');
    drop_indentation(bare);
    const bool had_gaps = cut_gaps(bare, *this);
    const bool had_prefix = !had_gaps && may_have_prefix && cut_prefix(bare);
    if (had_prefix) {
        drop_indentation(bare);
        cut_gaps(bare, *this);
    }
    if (had_gaps || had_prefix || was_table || was_numbered) {
        rows = std::move(bare);
        wrapping = std::max(wrapping, had_prefix ? Wrapping::comment : Wrapping::spacing);
    }
}

}  // namespace sokoscope::formats
