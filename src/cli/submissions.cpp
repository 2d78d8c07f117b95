#include "cli/submissions.h"

#include <csv.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "formats/error.h"
#include "formats/moves.h"
#include "text/strings.h"

namespace sokoscope::cli {
namespace {

using Cells = std::vector<std::string>;

struct CsvRow {
    int line = 1;
    Cells cells;
};

struct CsvTable {
    std::vector<CsvRow> rows{1};
    int line = 1;
    bool quote_is_open = false;
};

CsvTable parse_csv(std::string_view text, char separator) {
    const auto add_cell = [](void* bytes, std::size_t size, void* data) {
        auto& table = *static_cast<CsvTable*>(data);
        const std::string_view cell(static_cast<const char*>(bytes), size);
        table.line += static_cast<int>(std::ranges::count(cell, '\n'));
        table.rows.back().cells.emplace_back(cell);
    };
    const auto end_row = [](int /*terminator*/, void* data) {
        auto& table = *static_cast<CsvTable*>(data);
        Cells& cells = table.rows.back().cells;
        // Spreadsheets pad short rows. A third cell stays, since it may hold no moves.
        while (!cells.empty() && cells.back().empty() &&
               (cells.size() != 3 || std::ranges::all_of(cells, &std::string::empty))) {
            cells.pop_back();
        }
        if (cells.empty()) {
            table.rows.pop_back();
        }
        table.rows.push_back({++table.line});
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> closer(&parser, csv_free);
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, text.size() + 1);
    CsvTable table;
    csv_parse(&parser, text.data(), text.size(), add_cell, end_row, &table);
    csv_parse(&parser, "\n", 1, add_cell, end_row, &table);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    table.quote_is_open = csv_fini(&parser, nullptr, nullptr, nullptr) != 0;
    return table;
}

struct Columns {
    std::size_t name = 0;
    std::size_t level = 1;
    std::size_t moves = 2;
    std::size_t count = 3;
};

std::size_t column_named(const Cells& cells, std::string_view name) {
    return std::ranges::find(cells, name, lower_case) - cells.begin();
}

// Nothing unless the line is a header. One in other words has its columns in the usual order.
std::optional<Columns> columns_named_by(const Cells& line) {
    const Columns named{column_named(line, "name"), column_named(line, "level"),
                        column_named(line, "moves"), line.size()};
    if (std::max({named.name, named.level, named.moves}) < named.count) {
        return named;
    }
    return named.level == 1 && named.count > 1 ? std::optional(Columns{}) : std::nullopt;
}

// Some spreadsheets write every number with a point.
std::string level_as_meant(std::string_view cell) {
    const std::string typed = as_typed(cell);
    const std::size_t point = typed.find('.');
    return point != typed.npos && has_only(typed.substr(point + 1), "0") ? typed.substr(0, point)
                                                                         : typed;
}

bool is_level_number(std::string_view cell) {
    return whole_number_in(level_as_meant(cell)).has_value();
}

// In much of the world a spreadsheet's CSV has semicolons, and cells that are copied have tabs. The
// right separator is the one that sets the levels' numbers apart.
char separator_in(std::string_view text) {
    if (starts_with_any_case(text, "sep=") && text.size() > 4) {
        return text[4];
    }
    return std::ranges::max(std::array{',', ';', '\t'}, {}, [&](char separator) {
        return std::ranges::count_if(
            parse_csv(text.substr(0, 1 << 16), separator).rows, [](const CsvRow& row) {
                return row.cells.size() > 1 && (columns_named_by(row.cells) ||
                                                std::ranges::any_of(row.cells, is_level_number));
            });
    });
}

bool is_single_step(std::string cell, std::string_view keys) {
    std::erase_if(cell, [](char c) { return is_one_of(c, "[]"); });
    try {
        return read_moves(cell, keys).size() == 1;
    } catch (const FormatError&) {
        return false;
    }
}

Submission submission_in(CsvRow row, const Columns& columns, std::string_view keys) {
    Cells& cells = row.cells;
    // A list such as l,d,d that nobody put in quotes spills over the last column.
    if (cells.size() > columns.count && columns.moves == columns.count - 1 &&
        std::all_of(cells.begin() + static_cast<std::ptrdiff_t>(columns.count), cells.end(),
                    [&](const std::string& cell) { return is_single_step(cell, keys); }) &&
        is_single_step(cells[columns.moves], keys)) {
        for (std::size_t extra = columns.count; extra < cells.size(); ++extra) {
            cells[columns.moves].append(",").append(cells[extra]);
        }
        cells.resize(columns.count);
    }
    const std::size_t count = cells.size();
    cells.resize(columns.count);
    return {row.line,
            cells[columns.name],
            level_as_meant(cells[columns.level]),
            cells[columns.moves],
            count,
            count >= 3 && count <= columns.count};
}

}  // namespace

Submissions read_submissions(std::string_view text, const std::string& file,
                             std::string_view keys) {
    CsvTable table = parse_csv(text, separator_in(text));
    if (table.quote_is_open) {
        throw FormatError("a quote is never closed", table.rows.back().line, file);
    }
    Submissions submissions;
    Columns columns;
    bool past_heading = false;
    for (CsvRow& row : table.rows) {
        const Cells& cells = row.cells;
        if (cells.empty() || (row.line == 1 && starts_with_any_case(cells[0], "sep="))) {
            continue;
        }
        if (const auto named = columns_named_by(cells)) {
            columns = *named;
            if (!std::exchange(past_heading, true)) {
                submissions.title_lines.clear();  // Above a header, nothing is a solution.
            }
        } else if (!past_heading && (cells.size() < 2 || !is_level_number(cells[1])) &&
                   (cells.size() < 3 || cells[2].empty())) {
            submissions.title_lines.push_back(row.line);
        } else {
            past_heading = true;
            submissions.rows.push_back(submission_in(std::move(row), columns, keys));
        }
    }
    return submissions;
}

}  // namespace sokoscope::cli
