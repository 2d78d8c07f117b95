#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <tuple>

#include "formats/json/document.h"
#include "formats/json/json.h"
#include "formats/limits.h"
#include "formats/weights.h"
#include "formats/xsb_board.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

using JsonChild = FileJson::const_iterator;
using JsonNames = std::initializer_list<std::string_view>;

// The first member with one of these names, in any case; or the end.
JsonChild member_of(const FileJson& value, JsonNames names) {
    for (const std::string_view name : names) {
        for (auto child = value.begin(); value.is_object() && child != value.end(); ++child) {
            if (child.key().size() == name.size() && starts_with_any_case(child.key(), name)) {
                return child;
            }
        }
    }
    return value.end();
}

std::string spelling_of(const FileJson& value) {
    return value.is_string() ? value.get<std::string>() : value.is_number() ? value.dump() : "";
}

std::string member_text(const FileJson& value, JsonNames names) {
    const JsonChild member = member_of(value, names);
    return member == value.end() ? "" : spelling_of(*member);
}

// A string that is a whole board, not one row.
bool is_json_board_string(const FileJson& value) {
    return value.is_string() && has_any_of(trimmed(spelling_of(value)), "\n|");
}

// A row may be a string, or a list of single characters.
std::optional<std::string> json_row(const FileJson& value) {
    if (!value.is_array() || value.empty()) {
        return value.is_string() ? std::optional(spelling_of(value)) : std::nullopt;
    }
    std::string row;
    for (const FileJson& square : value) {
        const std::string text = square.is_string() ? spelling_of(square) : "";
        if (text.empty() || first_character(text).bytes != text.size()) {
            return std::nullopt;
        }
        row += text;
    }
    return row;
}

// From a list of rows or one string. Nothing for other shapes.
std::optional<std::vector<Row>> json_rows(const JsonDocument& document, const FileJson& value) {
    std::vector<Row> rows;
    if (value.is_string()) {
        std::string text = spelling_of(value);
        std::erase(text, '\r');
        for (const std::string_view row : split(trimmed_right(text), '\n')) {
            rows.push_back({std::string(row), document.line_of(value)});
        }
        return rows;
    }
    if (!value.is_array()) {
        return std::nullopt;
    }
    for (const FileJson& child : value) {
        auto row = json_row(child);
        if (!row || is_json_board_string(child)) {
            return std::nullopt;
        }
        rows.push_back({std::move(*row), document.line_of(child)});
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

std::vector<SavedMoves> json_solutions(const FileJson& level) {
    std::vector<SavedMoves> solutions;
    const auto add = [&](const FileJson& value) {
        SavedMoves saved{
            .title = member_text(value, {"title"}),
            .moves = value.is_string() ? spelling_of(value) : member_text(value, {"moves"}),
            .notes = member_text(value, {"notes"})};
        std::erase_if(saved.moves, [](char c) { return is_one_of(c, " \t\r\n"); });
        solutions.push_back(std::move(saved));
    };
    if (const JsonChild list = member_of(level, {"solutions"}); list != level.end()) {
        std::for_each(list->begin(), list->is_structured() ? list->end() : list->begin(), add);
    } else if (!member_text(level, {"solution"}).empty()) {
        add(*member_of(level, {"solution"}));
    }
    return solutions;
}

struct NamedJson {
    std::string_view name;  // Empty in a list.
    std::size_t index = 0;
    const FileJson* value = nullptr;
};

// Members named "1", "2", "10" come in that order, however a tool has sorted them.
std::vector<NamedJson> in_reading_order(const FileJson& parent) {
    std::vector<NamedJson> children;
    for (auto child = parent.begin(); parent.is_structured() && child != parent.end(); ++child) {
        children.push_back(
            {parent.is_object() ? child.key() : std::string_view(), children.size(), &*child});
    }
    const auto is_number = [](const NamedJson& child) {
        return has_only(child.name, "0123456789");
    };
    if (parent.is_object() && std::ranges::all_of(children, is_number)) {
        std::ranges::sort(children, {}, [](const NamedJson& child) {
            return std::tuple(child.name.size(), child.name, child.index);
        });
    }
    return children;
}

class JsonLevelFinder {
public:
    JsonLevelFinder(const JsonDocument& document, std::vector<JsonPlace>* places)
        : document_(document), places_(places) {}

    // Our own format says where the levels are, so whatever stands there is one.
    void read_listed(const FileJson& root) {
        const JsonChild levels = member_of(root, {"levels"});
        if (levels == root.end() || !levels->is_array()) {
            throw FormatError("\"levels\" must be a list",
                              document_.line_of(levels == root.end() ? root : *levels));
        }
        for (const NamedJson& level : in_reading_order(*levels)) {
            path_ = {static_cast<std::size_t>(std::distance(root.begin(), levels)), level.index};
            if (!read_level(level, true)) {
                add_unreadable(level);
            }
        }
    }

    // Returns whether there was a level in the value.
    bool search(const NamedJson& parent) {
        if (read_level(parent, false)) {
            return true;
        }
        const std::vector<NamedJson> children = in_reading_order(*parent.value);
        // Between levels, a list or an object that is none is a faulty level, and keeps its number.
        const bool is_list_of_levels = std::ranges::any_of(children, [&](const NamedJson& child) {
            const auto rows = rows_in(source_of_rows(*child.value));
            return rows && resembles_board(*rows);
        });
        bool found = false;
        for (const NamedJson& child : children) {
            path_.push_back(child.index);
            if (search(child)) {
                found = true;
            } else if (is_list_of_levels && (parent.value->is_array() || is_numbered(child))) {
                add_unreadable(child);
            }
            path_.pop_back();
        }
        return found;
    }

    std::vector<Entry> take() { return entries_.take(); }

private:
    static bool is_numbered(const NamedJson& child) {
        return !child.name.empty() && is_digit(child.name.back()) && child.value->is_structured() &&
               !child.value->empty();
    }

    // The level itself, one of its members, or nothing.
    static NamedJson source_of_rows(const FileJson& level) {
        const JsonChild rows =
            member_of(level, {"rows", "board", "map", "grid", "layout", "lines", "data"});
        if (rows != level.end()) {
            return {.name = rows.key(), .value = &*rows};
        }
        return {.value = level.is_array() || is_json_board_string(level) ? &level : nullptr};
    }

    std::optional<std::vector<Row>> rows_in(const NamedJson& source) const {
        return source.value == nullptr ? std::nullopt : json_rows(document_, *source.value);
    }

    bool read_level(const NamedJson& level, bool certain) {
        const NamedJson source = source_of_rows(*level.value);
        auto rows = rows_in(source);
        if (!rows || !(certain || resembles_board(*rows))) {
            return false;
        }
        add(json_board(std::move(*rows), document_.line_of(*source.value)), level, source.name);
        return true;
    }

    void add_unreadable(const NamedJson& level) {
        add(invalid_entry("the level has no rows, which are a list of strings of board symbols",
                          document_.line_of(*level.value)),
            level, "");
    }

    void add(Entry entry, const NamedJson& level, std::string_view rows_member) {
        const FileJson& value = *level.value;
        const JsonChild title = member_of(value, {"title", "name", "id"});
        entry.title = title == value.end() ? std::string(level.name) : spelling_of(*title);
        entry.author = member_text(value, {"author"});
        entry.notes = member_text(value, {"notes", "comment", "description"});
        entry.solutions = json_solutions(value);
        if (const JsonChild weights = member_of(value, {"weights"});
            weights != value.end() && weights->is_array() && !weights->empty() && entry.valid()) {
            std::vector<std::string> numbers;
            std::ranges::transform(*weights, std::back_inserter(numbers), spelling_of);
            give_weights(entry, numbers);
        }
        entries_.add(std::move(entry));
        if (places_ != nullptr) {
            places_->push_back({path_, std::string(rows_member)});
        }
    }

    const JsonDocument& document_;
    EntryList entries_;
    JsonPath path_;
    std::vector<JsonPlace>* places_;
};

void check_json_version(const JsonDocument& document) {
    const FileJson& root = document.root();
    const std::string version = member_text(root, {"version"});
    if (version.empty()) {
        throw FormatError("the file has no \"version\" number", document.line_of(root));
    }
    if (const std::string known = std::to_string(json_format_version);
        version != known && version != known + ".0") {
        throw FormatError(
            fmt::format("the file has format version {}, and this program reads version {}",
                        version.substr(0, 20), json_format_version),
            document.line_of(*member_of(root, {"version"})));
    }
}

}  // namespace

Collection read_json(std::string_view text, std::vector<JsonPlace>* places) {
    const JsonDocument document(text);
    const FileJson& root = document.root();
    JsonLevelFinder finder(document, places);
    if (member_text(root, {"format"}) == json_format_name) {
        check_json_version(document);
        finder.read_listed(root);
    } else {
        finder.search({.value = &root});
    }
    Collection collection{.format = Format::json,
                          .title = member_text(root, {"title", "name"}),
                          .author = member_text(root, {"author"}),
                          .notes = member_text(root, {"notes", "description"}),
                          .entries = finder.take()};
    if (collection.entries.empty()) {
        throw NoLevelError("no level found: the JSON has no list of rows of board symbols");
    }
    return collection;
}

}  // namespace sokoscope::formats
