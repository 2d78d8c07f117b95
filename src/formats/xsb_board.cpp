#include "formats/xsb_board.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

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

XsbBoard board_of_rows(std::span<const Row> rows) {
    XsbBoard board{.entry = entry_from_xsb(rows)};
    board.outline = Outline(board.entry.grid);
    const std::size_t width = board.entry.grid.width();
    for (std::size_t y = 0; board.entry.valid() && y < rows.size(); ++y) {
        const auto padding =
            std::span(board.outline.reached).subspan(y * width, width).subspan(rows[y].width());
        if (std::ranges::count(padding, 1) > 0) {
            board.entry.warnings.push_back(fmt::format(
                "row {} is short, and the player can reach the floor that pads it", y + 1));
            break;
        }
    }
    return board;
}

// Empty rows above and below are margin, unless the player can walk into them.
XsbBoard board_without_margin(std::vector<Row> rows) {
    drop_indentation(rows);
    const auto first = std::ranges::find_if(rows, &Row::width);
    const auto last =
        std::ranges::find_if(rows.rbegin(), std::reverse_iterator(first), &Row::width).base();
    XsbBoard board = board_of_rows({first, last});
    if (last - first < std::ssize(rows)) {
        board = board_of_rows({board.outline.open_above ? rows.begin() : first,
                               board.outline.open_below ? rows.end() : last});
    }
    return board;
}

XsbBoard board_of_lines(std::vector<Row> lines) {
    std::vector<Row> rows;
    rows.reserve(lines.size());
    std::uint64_t total = 0;
    for (Row& line : lines) {
        if (!has_any_of(line.symbols, count_marks)) {
            rows.push_back(std::move(line));
            continue;
        }
        const auto [symbols, fault] = measure_runs(line.symbols);
        if (total += symbols; !fault.empty() || total > max_board_symbols) {
            const std::string too_large = fmt::format(
                "the repeat counts make a board past the limit of {0} x {0}", max_board_side);
            return {invalid_entry(fault.empty() ? too_large : fault + " in the board", line.line)};
        }
        const std::string expanded = expand_runs(line.symbols);
        std::string_view text = expanded;
        text.remove_prefix(text.starts_with('|') ? 1 : 0);
        text.remove_suffix(text.ends_with('|') ? 1 : 0);
        for (const std::string_view row : split(text, '|')) {
            rows.push_back({std::string(trimmed_right(row)), line.line});
        }
    }
    return board_without_margin(std::move(rows));
}

// Spaces before "5#|#@$.#|5#" are indentation, unless the board only closes with them as floor.
XsbBoard board_of_indented_lines(std::vector<Row> lines) {
    const std::vector<Row> indented = common_indentation(lines) > 0 ? lines : std::vector<Row>();
    drop_indentation(lines);
    XsbBoard board = board_of_lines(std::move(lines));
    if (board.outline.open() && !indented.empty()) {
        XsbBoard floored = board_of_lines(indented);
        board = floored.entry.valid() && !floored.outline.open() ? floored : board;
    }
    return board;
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

Outline::Outline(const Grid& grid)
    : reached(static_cast<std::size_t>(grid.width()) * grid.height()) {
    std::vector<std::pair<int, int>> pending;
    pending.reserve(reached.size());
    const auto visit = [&](int x, int y) {
        if (!grid.contains(x, y)) {
            (y < 0 ? open_above : y == grid.height() ? open_below : open_beside) = true;
        } else if (!grid.at(x, y).wall && reached[y * grid.width() + x] == 0) {
            reached[y * grid.width() + x] = 1;
            pending.emplace_back(x, y);
        }
    };
    for (int cell = 0; cell < std::ssize(reached) && pending.empty(); ++cell) {
        if (grid.at(cell % grid.width(), cell / grid.width()).player) {
            visit(cell % grid.width(), cell / grid.width());
        }
    }
    while (!pending.empty()) {
        const auto [x, y] = pending.back();
        pending.pop_back();
        visit(x - 1, y);
        visit(x + 1, y);
        visit(x, y - 1);
        visit(x, y + 1);
    }
}

void drop_indentation(std::vector<Row>& rows) {
    const std::size_t indentation = common_indentation(rows);
    for (Row& row : rows) {
        row.symbols.erase(0, indentation);
    }
}

Entry entry_from_xsb(std::span<const Row> rows) {
    const int line = rows.empty() ? 0 : rows.front().line;
    const std::size_t width =
        rows.empty() ? 0 : std::ranges::max_element(rows, {}, &Row::width)->width();
    // A ring of wall may stand outside the limit. why_invalid() looks at that.
    if (std::max(width, rows.size()) > max_grid_side) {
        return oversized_entry(width, rows.size(), line);
    }
    Grid grid(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; const char c : rows[y].symbols) {
            grid.at(x++, y) = {c == '#', is_one_of(c, ".*+"), is_one_of(c, "$*"),
                               is_one_of(c, "@+")};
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
        board = {invalid_entry("a tab in the board: replace it with spaces", *tab_line)};
    } else if (tab_line && board.entry.valid()) {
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
        const std::string symbols = grid.to_symbols();
        rows.assign(grid.height() + 2, std::string(grid.width() + 2, '#'));
        for (std::size_t y = 0; const std::string_view row : words_of(symbols, "\n")) {
            rows[++y].replace(1, row.size(), row);
        }
    }
    std::replace(rows.begin(), rows.end(), std::string(), std::string("-"));
    return rows;
}

std::vector<std::string> exact_xsb_rows(const Grid& grid) {
    std::vector<std::string> rows = trimmed_xsb_rows(grid);
    std::vector<Row> lines(rows.size());
    std::ranges::transform(rows, lines.begin(), [](const std::string& row) { return Row{row}; });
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
