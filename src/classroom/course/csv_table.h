#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

using CsvCells = std::vector<std::string>;

struct CsvRow {
    int line = 1;
    CsvCells cells;         // Without the empty ones at the end.
    std::size_t width = 0;  // With them.

    std::string cell(std::optional<std::size_t> column) const {
        return column && *column < cells.size() ? cells[*column] : std::string();
    }
};

// The rows that are not empty. Cells may be separated by commas, semicolons, tabs, or what a first
// line "sep=" names: the separator is the one that gives the most rows that `fits` accepts. Throws
// FormatError for a quote that is never closed.
std::vector<CsvRow> read_csv(std::string_view text, const std::string& file,
                             bool (*fits)(const CsvCells&));

// A heading in lower case, with only its letters and digits: "emailaddress".
std::string bare_heading(std::string_view heading);
// The column with the first of these bare headings that the header has.
std::optional<std::size_t> column_named(const CsvCells& header,
                                        std::initializer_list<std::string_view> headings);
// Some spreadsheets write every number with a point, as in "3.0".
std::optional<std::size_t> number_in_cell(std::string_view cell);

// The text as one cell, which no spreadsheet takes for a formula.
std::string csv_cell(std::string_view text);
// What a CSV file with this text must start with, so that Excel shows its accents.
std::string_view mark_for_excel(std::string_view text);

}  // namespace sokoscope
