#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "cli/selection.h"

namespace sokoscope::cli {

// CSV gives each of these a column, named after the field and the count: "pruned_corners".
using NamedCounts = std::vector<std::pair<std::string_view, std::uint64_t>>;
// CSV leaves these out.
using CountList = std::vector<std::uint64_t>;
// Each a row and a column, counted from 1.
using CellList = std::vector<std::pair<int, int>>;

// The rows of a board, or names. CSV parts them by spaces.
using TextList = std::vector<std::string>;

struct StageRecord {
    std::string idea;
    TextList board;
};
// Only JSON has these.
using StageList = std::vector<StageRecord>;

struct Field {
    using Value = std::variant<std::monostate, bool, int, std::uint64_t, double, std::string,
                               NamedCounts, CountList, CellList, TextList, StageList>;

    std::string_view name;
    Value value;
};

// Null if there is no value.
template <typename Value>
Field::Value or_null(const std::optional<Value>& value) {
    return value ? Field::Value(*value) : Field::Value();
}

// One result, for programs and for people.
struct Record {
    std::vector<Field> fields;
    std::vector<std::string> lines;

    void add(std::vector<Field> more) { fields.insert(fields.end(), more.begin(), more.end()); }
    void add_board(const TextList& rows);  // To the lines, indented.
};

TextList rows_of(std::string_view board);

// A record that starts with the fields `file`, `level` and `title`.
Record record_about(const Pick& pick);

// Prints records as --output asks. All results pass through here, so that text from a file can
// never become a terminal escape or a spreadsheet formula.
class Report {
public:
    Report(Output output, Console& console) : output_(output), console_(console) {}

    void print(const Record& record);

    // Call it before the first record, with the names that the records will hold.
    void prepare_for_excel(std::string_view text);

    // A heading or a summary, which only the text form has.
    void remark(std::string_view line);

private:
    Output output_;
    Console& console_;
    bool header_printed_ = false;
};

}  // namespace sokoscope::cli
