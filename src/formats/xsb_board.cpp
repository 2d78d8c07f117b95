#include "formats/xsb_board.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/run_length.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

constexpr std::size_t tab_stop = 8;

std::size_t common_indentation(const std::vector<Row>& rows) {
    std::optional<std::string_view> common;
    for (const Row& row : rows) {
        const std::string_view text = row.symbols;
        if (!text.empty()) {
            const std::string_view indent = text.substr(0, text.find_first_not_of(" \t"));
            const std::string_view other = common.value_or(indent);
            common = {indent.begin(), std::ranges::mismatch(indent, other).in1};
        }
    }
    return common.value_or("").size();
}

void drop_indentation(std::vector<Row>& rows) {
    const std::size_t indentation = common_indentation(rows);
    for (Row& row : rows) {
        row.symbols.erase(0, indentation);
    }
}

// Returns the line of the first tab whose width matters.
std::optional<int> expand_tabs(std::vector<Row>& rows) {
    const std::size_t indentation = common_indentation(rows);
    const auto doubtful = std::ranges::find_if(rows, [&](const Row& row) {
        return row.symbols.find('\t', indentation) != std::string::npos;
    });
    if (doubtful == rows.end()) {
        return std::nullopt;
    }
    for (Row& row : rows) {
        std::string spaced;
        for (const char c : std::string_view(row.symbols).substr(0, max_board_symbols)) {
            spaced.append(c == '\t' ? tab_stop - spaced.size() % tab_stop : 1, c == '\t' ? ' ' : c);
        }
        row.symbols = std::move(spaced);
    }
    return doubtful->line;
}

// Returns an invalid entry if the counts are at fault.
std::optional<Entry> expand_rows(std::vector<Row>& lines) {
    const auto has_counts = [](const Row& row) { return has_any_of(row.symbols, count_marks); };
    if (std::ranges::none_of(lines, has_counts)) {
        return std::nullopt;
    }
    std::vector<Row> rows;
    std::uint64_t total = 0;
    for (Row& line : lines) {
        if (!has_counts(line)) {
            rows.push_back(std::move(line));
            continue;
        }
        const auto [symbols, fault] = measure_runs(line.symbols);
        if (fault != RunFault::none) {
            return invalid_entry(describe(fault) + " in the board", line.line);
        }
        if (total += symbols; total > max_board_symbols) {
            return invalid_entry(
                fmt::format("the repeat counts make a board past the limit of {} x {}",
                            max_board_side, max_board_side),
                line.line);
        }
        const std::string expanded = expand_runs(line.symbols);
        std::string_view text = expanded;
        text.remove_prefix(text.starts_with('|') ? 1 : 0);
        text.remove_suffix(text.ends_with('|') ? 1 : 0);
        for (const std::string_view row : split(text, '|')) {
            rows.push_back({std::string(trimmed_right(row)), line.line});
        }
    }
    lines = std::move(rows);
    return std::nullopt;
}

XsbBoard board_of_rows(const std::vector<Row>& rows) {
    XsbBoard board{.entry = entry_from_xsb(rows)};
    board.outline = Outline(board.entry.grid);
    for (int y = 0; board.entry.valid() && y < std::ssize(rows); ++y) {
        for (auto x = std::ssize(rows[y].symbols); x < board.entry.grid.width(); ++x) {
            if (board.outline.reaches(static_cast<int>(x), y)) {
                board.entry.warnings.push_back(fmt::format(
                    "row {} is short, and the player can reach the floor that pads it", y + 1));
                return board;
            }
        }
    }
    return board;
}

// Empty rows above and below are margin, unless the player can walk into them.
XsbBoard board_without_margin(std::vector<Row> rows) {
    drop_indentation(rows);
    const auto has_symbols = [](const Row& row) { return !row.symbols.empty(); };
    const auto first = std::ranges::find_if(rows, has_symbols);
    const auto last =
        std::find_if(rows.rbegin(), std::make_reverse_iterator(first), has_symbols).base();
    if (first == rows.begin() && last == rows.end()) {
        return board_of_rows(rows);
    }
    const Outline inner = board_of_rows({first, last}).outline;
    return board_of_rows(
        {inner.open_above() ? rows.begin() : first, inner.open_below() ? rows.end() : last});
}

XsbBoard board_of_lines(std::vector<Row> lines) {
    if (auto invalid = expand_rows(lines)) {
        return {.entry = std::move(*invalid)};
    }
    return board_without_margin(std::move(lines));
}

// Spaces before "5#|#@$.#|5#" are indentation, unless the board only closes with them as floor.
XsbBoard board_of_indented_lines(std::vector<Row> lines) {
    const auto has_bar = [](const Row& line) { return has_any_of(line.symbols, "|"); };
    if (common_indentation(lines) > 0 && std::ranges::any_of(lines, has_bar)) {
        std::vector<Row> flush = lines;
        drop_indentation(flush);
        XsbBoard indented = board_of_lines(std::move(flush));
        if (!indented.outline.open()) {
            return indented;
        }
        XsbBoard floored = board_of_lines(std::move(lines));
        return floored.entry.valid() && !floored.outline.open() ? floored : indented;
    }
    drop_indentation(lines);
    return board_of_lines(std::move(lines));
}

std::vector<std::string> trimmed_xsb_rows(const Grid& grid) {
    std::vector<std::string> rows;
    const std::string text = grid.to_symbols();
    for (const std::string_view row : words_of(text, "\n")) {
        rows.emplace_back(trimmed_right(row));
    }
    return rows;
}

}  // namespace

Entry entry_from_xsb(const std::vector<Row>& rows) {
    const int line = rows.empty() ? 0 : rows.front().line;
    std::size_t width = 0;
    for (const Row& row : rows) {
        width = std::max(width, row.symbols.size());
    }
    // A ring of wall may stand outside the limit. why_invalid() looks at that.
    if (std::max(width, rows.size()) > max_grid_side) {
        return oversized_entry(width, rows.size(), line);
    }
    Grid grid(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < std::ssize(rows[y].symbols); ++x) {
            const char c = rows[y].symbols[x];
            grid.at(x, y) = {c == '#', is_one_of(c, ".*+"), is_one_of(c, "$*"), is_one_of(c, "@+")};
        }
    }
    Entry entry = entry_of(std::move(grid));
    entry.line = line;
    return entry;
}

XsbBoard read_xsb_board(std::vector<Row> lines) {
    for (Row& line : lines) {
        line.symbols.resize(trimmed_right(line.symbols).size());
    }
    const std::optional<int> tab_line = expand_tabs(lines);
    XsbBoard board = board_of_indented_lines(std::move(lines));
    if (tab_line && board.outline.open()) {
        return {.entry = invalid_entry("a tab in the board: replace it with spaces", *tab_line)};
    }
    if (tab_line && board.entry.valid()) {
        board.entry.warnings.push_back(
            fmt::format("tabs in the board were read with a stop every {} columns", tab_stop));
    }
    return board;
}

std::vector<std::string> enclosed_xsb_rows(const Grid& grid) {
    std::vector<std::string> rows = trimmed_xsb_rows(grid);
    const auto has_symbols = [](const std::string& row) { return !row.empty(); };
    rows.erase(rows.begin(), std::ranges::find_if(rows, has_symbols));
    rows.erase(std::find_if(rows.rbegin(), rows.rend(), has_symbols).base(), rows.end());
    // A first or last row such as "..." or "****" would be taken for a line of the text around.
    const auto passes_for_text = [](std::string_view row) {
        row = trimmed(row);
        return row.size() >= 3 && row.front() != '#' && has_only(row, row.substr(0, 1));
    };
    if (rows.empty() || Outline(grid).open() || passes_for_text(rows.front()) ||
        passes_for_text(rows.back())) {
        return trimmed_xsb_rows(with_wall_ring(grid));
    }
    std::replace(rows.begin(), rows.end(), std::string(), std::string("-"));
    return rows;
}

std::vector<std::string> exact_xsb_rows(const Grid& grid) {
    std::vector<std::string> rows = trimmed_xsb_rows(grid);
    std::vector<Row> lines;
    lines.reserve(rows.size());
    for (const std::string& row : rows) {
        lines.push_back({row});
    }
    XsbBoard board = board_without_margin(std::move(lines));
    board.entry.grid.set_weights(grid.weights());
    if (board.entry.grid == grid && !board.outline.open()) {
        return rows;
    }
    for (std::string& row : rows) {
        row.resize(grid.width(), ' ');
        std::ranges::replace(row, ' ', '-');
    }
    return rows;
}

}  // namespace sokoscope::formats
