#include "classroom/course/csv_table.h"

#include <csv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <utility>

#include "formats/error.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

struct ParsedCsv {
    std::vector<CsvRow> rows{1};  // The last one is still open.
    int line = 1;
    bool quote_is_open = false;
};

ParsedCsv parse_csv(std::string_view text, char separator) {
    const auto add_cell = [](void* bytes, std::size_t size, void* data) {
        auto& table = *static_cast<ParsedCsv*>(data);
        const std::string_view cell(static_cast<const char*>(bytes), size);
        table.line += static_cast<int>(std::ranges::count(cell, '\n'));
        table.rows.back().cells.emplace_back(cell);
    };
    const auto end_row = [](int /*terminator*/, void* data) {
        auto& table = *static_cast<ParsedCsv*>(data);
        CsvCells& cells = table.rows.back().cells;
        table.rows.back().width = cells.size();
        while (!cells.empty() && cells.back().empty()) {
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
    ParsedCsv table;
    csv_parse(&parser, text.data(), text.size(), add_cell, end_row, &table);
    csv_parse(&parser, "\n", 1, add_cell, end_row, &table);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    table.quote_is_open = csv_fini(&parser, nullptr, nullptr, nullptr) != 0;
    return table;
}

}  // namespace

std::vector<CsvRow> read_csv(std::string_view text, const std::string& file,
                             bool (*fits)(const CsvCells&)) {
    const auto fitting_rows = [&](char separator) {
        return std::ranges::count_if(
            parse_csv(text.substr(0, 1 << 16), separator).rows,
            [&](const CsvRow& row) { return row.cells.size() > 1 && fits(row.cells); });
    };
    const bool names_separator = starts_with_any_case(text, "sep=") && text.size() > 4;
    ParsedCsv table = parse_csv(
        text,
        names_separator ? text[4] : std::ranges::max(std::array{',', ';', '\t'}, {}, fitting_rows));
    if (table.quote_is_open) {
        throw FormatError("a quote is never closed", table.rows.back().line, file);
    }
    std::erase_if(table.rows, [&](const CsvRow& row) {
        return row.cells.empty() || (names_separator && row.line == 1);
    });
    return std::move(table.rows);
}

std::string bare_heading(std::string_view heading) {
    std::string bare = lower_case(heading);
    std::erase_if(bare, [](char c) { return is_ascii(c) && !is_letter(c) && !is_digit(c); });
    return bare;
}

std::optional<std::size_t> column_named(const CsvCells& header,
                                        std::initializer_list<std::string_view> headings) {
    for (const std::string_view heading : headings) {
        if (const auto found = std::ranges::find(header, heading, bare_heading);
            found != header.end()) {
            return found - header.begin();
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> number_in_cell(std::string_view cell) {
    std::string typed = as_typed(cell);
    const std::size_t point = typed.find('.');
    if (point != typed.npos && has_only(typed.substr(point + 1), "0")) {
        typed.resize(point);
    }
    const auto number = whole_number_in(typed);
    if (!number || *number > UINT32_MAX) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(*number);
}

std::string csv_cell(std::string_view text) {
    std::string cell = printable(text);
    // A spreadsheet runs a cell that starts with one of these, quoted or not.
    const std::size_t first = cell.find_first_not_of(' ');
    if (first != std::string::npos && cell.find_first_of("=+-@") == first) {
        cell.insert(0, 1, '\'');
    }
    // Some spreadsheets also split cells at a semicolon.
    if (cell.find_first_of(",;\"") == std::string::npos) {
        return cell;
    }
    std::string quoted = "\"";
    for (const char letter : cell) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + '"';
}

std::string_view mark_for_excel(std::string_view text) {
    return std::ranges::all_of(text, is_ascii) ? "" : "\xEF\xBB\xBF";
}

}  // namespace sokoscope
