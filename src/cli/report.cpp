#include "cli/report.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "classroom/course/csv_table.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope::cli {
namespace {

using Json = nlohmann::ordered_json;

struct JsonOfValue {
    Json operator()(std::monostate /*null*/) const { return nullptr; }
    Json operator()(const auto& value) const { return value; }
    Json operator()(const StageList& stages) const {
        Json list = Json::array();
        for (const StageRecord& stage : stages) {
            list.push_back({{"idea", stage.idea}, {"board", stage.board}});
        }
        return list;
    }
    Json operator()(const NamedCounts& counts) const {
        Json object = Json::object();
        for (const auto& [name, count] : counts) {
            object[std::string(name)] = count;
        }
        return object;
    }
};

std::string json_line(const Record& record) {
    Json object;
    for (const Field& field : record.fields) {
        object[std::string(field.name)] = std::visit(JsonOfValue{}, field.value);
    }
    // In ASCII: the control characters past it are escapes to a terminal too.
    return object.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

struct CsvLines {
    std::string header;
    std::string row;

    explicit CsvLines(const Record& record) {
        for (const Field& field : record.fields) {
            add_field(std::string(field.name), field.value);
        }
        header.back() = row.back() = '\n';
    }

    void add_field(const std::string& name, const Field::Value& value) {
        if (const auto* counts = std::get_if<NamedCounts>(&value)) {
            for (const auto& [part, count] : *counts) {
                add_cell(name + '_' + std::string(part), std::to_string(count));
            }
        } else if (const auto* text = std::get_if<std::string>(&value)) {
            add_cell(name, csv_cell(*text));
        } else if (const auto* list = std::get_if<TextList>(&value)) {
            add_cell(name, csv_cell(fmt::format("{}", fmt::join(*list, " "))));
        } else if (std::holds_alternative<std::monostate>(value)) {
            add_cell(name, "");
        } else if (!std::holds_alternative<CountList>(value)) {
            add_cell(name, std::visit(JsonOfValue{}, value).dump());
        }
    }

    void add_cell(const std::string& name, const std::string& cell) {
        header += csv_cell(name) + ',';
        row += cell + ',';
    }
};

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
                       {"level", std::uint64_t{pick.index + 1}},
                       {"title", pick.entry().title}}};
}

void Report::print(const Record& record) {
    if (output_ == Output::json) {
        console_.print(json_line(record));
    } else if (output_ == Output::csv) {
        const CsvLines lines(record);
        console_.print(header_printed_ ? lines.row : lines.header + lines.row);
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
