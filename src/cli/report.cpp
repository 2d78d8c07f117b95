#include "cli/report.h"

#include <fmt/format.h>

#include "classroom/course/csv_table.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope::cli {
namespace {

std::string json_line(const Record& record) {
    Json object;
    for (const Field& field : record.fields) {
        object[std::string(field.name)] = field.value;
    }
    // In ASCII: the control characters past it are escapes to a terminal too.
    return object.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

std::string csv_cell_of(const Json& value, Field::InCsv form) {
    if (value.is_array() && form == Field::InCsv::as_text) {
        return csv_cell(fmt::format("{}", fmt::join(value.get<TextList>(), " ")));
    }
    return value.is_null()     ? ""
           : value.is_string() ? csv_cell(value.get<std::string>())
                               : value.dump();
}

// The header and the row.
std::pair<std::string, std::string> csv_lines(const Record& record) {
    std::string header;
    std::string row;
    for (const auto& [name, value, form] : record.fields) {
        const Json columns = value.is_object() ? value : Json{{"", value}};
        for (const auto& column : columns.items()) {
            if (form != Field::InCsv::left_out) {
                header +=
                    csv_cell(std::string(name) + (value.is_object() ? "_" : "") + column.key()) +
                    ',';
                row += csv_cell_of(column.value(), form) + ',';
            }
        }
    }
    header.back() = row.back() = '\n';
    return {header, row};
}

}  // namespace

TextList rows_of(std::string_view board) {
    const std::vector<std::string_view> rows = split(board, '\n');
    return {rows.begin(), rows.end() - 1};
}

void Record::add_board(const TextList& rows) {
    for (const std::string& row : rows) {
        lines.push_back("    " + row);
    }
}

Record record_about(const Pick& pick) {
    return {.fields = {{"file", pick.collection->file},
                       {"level", pick.index + 1},
                       {"title", pick.entry().title}}};
}

void Report::print(const Record& record) {
    if (output_ == Output::json) {
        console_.print(json_line(record));
    } else if (output_ == Output::csv) {
        const auto [header, row] = csv_lines(record);
        console_.print(header_printed_ ? row : header + row);
        header_printed_ = true;
    } else {
        std::string text;
        for (const std::string& line : record.lines) {
            text += printable(line) + '\n';
        }
        console_.print(text);
    }
}

void Report::prepare_for_excel(std::string_view text) {
    if (output_ == Output::csv) {
        console_.print(mark_for_excel(text));
    }
}

void Report::remark(std::string_view line) {
    if (output_ == Output::text) {
        console_.print(printable(line) + '\n');
    }
}

}  // namespace sokoscope::cli
