#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <tuple>

#include "formats/json/json.h"
#include "formats/json/tree.h"
#include "formats/limits.h"
#include "formats/text.h"
#include "formats/xsb_board.h"

namespace sokoscope::formats {
namespace {

using JsonType = JsonValue::Type;

// A string that is a whole board, not one row.
bool is_json_board_string(const JsonValue& value) {
    return value.is(JsonType::string) && has_any_of(trimmed(value.text), "\n|");
}

// From a list of strings, a list of lists of squares, or one string. Nothing for other shapes.
std::optional<std::vector<Row>> json_rows(const JsonValue& value) {
    std::vector<Row> rows;
    if (value.is(JsonType::string)) {
        std::string text = value.text;
        std::erase(text, '\r');
        for (const std::string_view row : split(trimmed_right(text), '\n')) {
            rows.push_back({std::string(row), value.line});
        }
        return rows;
    }
    if (!value.is(JsonType::array) || std::ranges::any_of(value.children, is_json_board_string)) {
        return std::nullopt;
    }
    for (const JsonValue& row : value.children) {
        if (!row.is(JsonType::string) && !row.is_list_of_squares()) {
            return std::nullopt;
        }
        rows.push_back({row.joined_text(), row.line});
    }
    return rows;
}

// Other programs' JSON also holds lists of names and tags.
bool resembles_board(const std::vector<Row>& rows) {
    std::string all;
    for (const Row& row : rows) {
        all += as_typed(row.symbols);
    }
    const std::size_t symbols = count_of(all, "#@+$*.WpPbBST|");
    const std::size_t others = all.size() - symbols - count_of(all, " -_0123456789()");
    return all.size() >= 3 && has_any_of(all, "#@$")
               ? symbols > others
               : others == 0 && has_any_of(all, "SW") && has_any_of(all, "Bb");
}

Entry json_board(std::vector<Row> rows, int line) {
    const auto has = [&](std::string_view symbols) {
        return std::ranges::any_of(
            rows, [&](const Row& row) { return has_any_of(row.symbols, symbols); });
    };
    Entry entry = has("ST") && !has("@$+") ? entry_from_equal_rows(rows, leetcode_alphabet)
                                           : read_xsb_board(std::move(rows)).entry;
    entry.line = entry.line == 0 ? line : entry.line;
    return entry;
}

std::vector<SavedMoves> json_solutions(const JsonValue& level) {
    std::vector<SavedMoves> solutions;
    const auto add = [&](const JsonValue& value) {
        SavedMoves saved{
            .title = value.text_of({"title"}),
            .moves = value.is(JsonType::string) ? value.text : value.text_of({"moves"}),
            .notes = value.text_of({"notes"})};
        std::erase_if(saved.moves, [](char c) { return is_one_of(c, " \t\r\n"); });
        solutions.push_back(std::move(saved));
    };
    if (const JsonValue* list = level.member({"solutions"})) {
        std::ranges::for_each(list->children, add);
    } else if (const JsonValue* one = level.member({"solution"}); one && !one->text.empty()) {
        add(*one);
    }
    return solutions;
}

// Members named "1", "2", "10" come in that order, however a tool has sorted them.
std::vector<std::size_t> reading_order(const JsonValue& value) {
    std::vector<std::size_t> order(value.children.size());
    std::iota(order.begin(), order.end(), 0);
    const auto is_number = [](const JsonValue& child) {
        return has_only(child.name, "0123456789");
    };
    if (value.is(JsonType::object) && std::ranges::all_of(value.children, is_number)) {
        std::ranges::sort(order, {}, [&](std::size_t index) {
            const std::string_view name = value.children[index].name;
            return std::tuple(name.size(), name, index);
        });
    }
    return order;
}

class JsonLevelFinder {
public:
    explicit JsonLevelFinder(std::vector<JsonPlace>* places) : places_(places) {}

    // Our own format says where the levels are, so whatever stands there is one.
    void read_listed(const JsonValue& root) {
        const JsonValue* levels = root.member({"levels"});
        if (levels == nullptr || !levels->is(JsonType::array)) {
            throw FormatError("\"levels\" must be a list", levels ? levels->line : root.line);
        }
        for (std::size_t index = 0; index < levels->children.size(); ++index) {
            path_ = {static_cast<std::size_t>(levels - root.children.data()), index};
            if (!read_level(levels->children[index], true)) {
                add_unreadable(levels->children[index]);
            }
        }
    }

    // Returns whether there was a level in the value.
    bool search(const JsonValue& value) {
        if (read_level(value, false)) {
            return true;
        }
        // Between levels, a list or an object that is none is a faulty level, and keeps its number.
        const bool is_list_of_levels = std::ranges::any_of(value.children, is_level);
        bool found = false;
        for (const std::size_t index : reading_order(value)) {
            const JsonValue& child = value.children[index];
            path_.push_back(index);
            if (search(child)) {
                found = true;
            } else if (is_list_of_levels && (value.is(JsonType::array) || is_numbered(child))) {
                add_unreadable(child);
            }
            path_.pop_back();
        }
        return found;
    }

    std::vector<Entry> take() { return entries_.take(); }

private:
    static bool is_numbered(const JsonValue& value) {
        return !value.name.empty() && is_digit(value.name.back()) && !value.children.empty();
    }

    static const JsonValue* rows_of(const JsonValue& value) {
        if (value.is(JsonType::object)) {
            return value.member({"rows", "board", "map", "grid", "layout", "lines", "data"});
        }
        return value.is(JsonType::array) || is_json_board_string(value) ? &value : nullptr;
    }

    static bool is_level(const JsonValue& value) {
        const JsonValue* source = rows_of(value);
        const auto rows = source ? json_rows(*source) : std::nullopt;
        return rows && resembles_board(*rows);
    }

    bool read_level(const JsonValue& value, bool certain) {
        const JsonValue* source = rows_of(value);
        auto rows = source ? json_rows(*source) : std::nullopt;
        if (!rows || !(certain || resembles_board(*rows))) {
            return false;
        }
        add(json_board(std::move(*rows), source->line), value,
            source == &value ? "" : source->name);
        return true;
    }

    void add_unreadable(const JsonValue& value) {
        add(invalid_entry("the level has no rows, which are a list of strings of board symbols",
                          value.line),
            value, "");
    }

    void add(Entry entry, const JsonValue& value, const std::string& rows_member) {
        entry.title = value.member({"title", "name", "id"}) ? value.text_of({"title", "name", "id"})
                                                            : value.name;
        entry.author = value.text_of({"author"});
        entry.notes = value.text_of({"notes", "comment", "description"});
        entry.solutions = json_solutions(value);
        entries_.add(std::move(entry));
        if (places_ != nullptr) {
            places_->push_back({path_, rows_member});
        }
    }

    EntryList entries_;
    JsonPath path_;
    std::vector<JsonPlace>* places_;
};

void check_json_version(const JsonValue& root) {
    const JsonValue* version = root.member({"version"});
    if (version == nullptr || version->text.empty()) {
        throw FormatError("the file has no \"version\" number", root.line);
    }
    if (const std::string known = std::to_string(json_format_version);
        version->text != known && version->text != known + ".0") {
        throw FormatError(
            fmt::format("the file has format version {}, and this program reads version {}",
                        version->text.substr(0, 20), json_format_version),
            version->line);
    }
}

}  // namespace

Collection read_json(std::string_view text, std::vector<JsonPlace>* places) {
    const JsonValue root = parse_json(text);
    JsonLevelFinder finder(places);
    if (root.text_of({"format"}) == json_format_name) {
        check_json_version(root);
        finder.read_listed(root);
    } else {
        finder.search(root);
    }
    Collection collection{.format = Format::json,
                          .title = root.text_of({"title", "name"}),
                          .author = root.text_of({"author"}),
                          .notes = root.text_of({"notes", "description"}),
                          .entries = finder.take()};
    if (collection.entries.empty()) {
        throw NoLevelError("no level found: the JSON has no list of rows of board symbols");
    }
    return collection;
}

}  // namespace sokoscope::formats
