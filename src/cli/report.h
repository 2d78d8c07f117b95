#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "cli/selection.h"

namespace sokoscope::cli {

using Json = nlohmann::ordered_json;
using TextList = std::vector<std::string>;

// In CSV, an object has a column for each of its members, such as "pruned_corners". The texts of a
// list share one cell, with spaces between them.
struct Field {
    enum class InCsv : std::uint8_t { as_text, as_json, left_out };

    std::string_view name;
    Json value;
    InCsv in_csv = InCsv::as_text;
};

// Null if there is no value.
template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}
inline Json or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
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
