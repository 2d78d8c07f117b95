#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <tuple>

#include "formats/json/document.h"
#include "formats/json/json.h"
#include "formats/limits.h"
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

// A row may be a string, or a list of squares. A list of longer strings is a level, not a row.
std::optional<std::string> json_row(const FileJson& value, SymbolTable& table) {
    if (!value.is_array() || value.empty()) {
        return value.is_string() ? std::optional(as_typed(spelling_of(value))) : std::nullopt;
    }
    std::string row;
    std::size_t squares = 0;
    for (const FileJson& square : value) {
        if (!square.is_string() && !square.is_number_integer()) {
            return std::nullopt;
        }
        const std::string text = as_typed(spelling_of(square));
        squares +=
            square.is_number() || symbols_of(text).size() <= 1 || role_spoken_of(text) ? 1 : 0;
        row += table.character_for(text);
    }
    return squares * 3 >= value.size() * 2 ? std::optional(row) : std::nullopt;
}

// From a list of rows, one string, or one long list of squares. Nothing for other shapes.
std::optional<SymbolGrid> json_grid(const JsonDocument& document, const FileJson& value,
                                    SymbolTable& table) {
    SymbolGrid grid;
    if (value.is_string()) {
        std::string text = as_typed(spelling_of(value));
        std::erase(text, '\r');
        for (const std::string_view row : split(trimmed_right(text), '\n')) {
            grid.rows.push_back({std::string(row), document.line_of(value)});
        }
        return grid;
    }
    if (!value.is_array()) {
        return std::nullopt;
    }
    if (value.size() >= fewest_squares_in_one_row && value.front().is_number()) {
        grid.rows.push_back({json_row(value, table).value_or(""), document.line_of(value)});
        fold(grid);
        return grid;
    }
    for (const FileJson& child : value) {
        auto row = json_row(child, table);
        if (!row || is_json_board_string(child)) {
            return std::nullopt;
        }
        grid.rows.push_back({std::move(*row), document.line_of(child)});
    }
    return grid;
}

// Other programs' JSON also holds lists of names and tags.
bool resembles_board(const SymbolGrid& grid) {
    std::string all;
    for (const Row& row : grid.rows) {
        all += row.symbols;
    }
    const std::size_t symbols = count_of(all, "#@+$*.WpPbBST|");
    const std::size_t others = all.size() - symbols - count_of(all, " -_0123456789()");
    const bool is_customary = all.size() >= 3 && has_any_of(all, "#@$")
                                  ? symbols > others
                                  : others == 0 && has_any_of(all, "SW") && has_any_of(all, "Bb");
    return is_customary || likeness_of(grid) >= Likeness::open_board;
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
    JsonLevelFinder(const JsonDocument& document, JsonLevels& levels)
        : document_(document), levels_(levels) {}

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
            const auto grid = grid_in(source_of_rows(*child.value));
            return grid && resembles_board(*grid);
        });
        bool found = false;
        for (const NamedJson& child : children) {
            path_.push_back(child.index);
            if (search(child)) {
                found = true;
            } else if (is_list_of_levels && (parent.value->is_array() || is_numbered(child)) &&
                       !read_level(child, true)) {
                add_unreadable(child);
            }
            path_.pop_back();
        }
        return found;
    }

    std::vector<Entry> take() { return std::move(entries_); }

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

    std::optional<SymbolGrid> grid_in(const NamedJson& source) {
        return source.value == nullptr ? std::nullopt
                                       : json_grid(document_, *source.value, levels_.sheet.table);
    }

    bool read_level(const NamedJson& level, bool certain) {
        const NamedJson source = source_of_rows(*level.value);
        auto grid = grid_in(source);
        if (!grid || !(certain || resembles_board(*grid))) {
            return false;
        }
        add({.line = document_.line_of(*source.value)}, level, source.name);
        levels_.sheet.grids.back() = std::move(*grid);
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
            weights != value.end() && weights->is_array() && !weights->empty()) {
            std::ranges::transform(
                *weights, std::back_inserter(levels_.sheet.listed_weights[entries_.size()]),
                spelling_of);
        }
        add_entry(entries_, std::move(entry));
        levels_.sheet.grids.emplace_back();
        levels_.places.push_back({path_, std::string(rows_member)});
    }

    const JsonDocument& document_;
    JsonLevels& levels_;
    std::vector<Entry> entries_;
    JsonPath path_;
};

// A program may begin as JSON does, with "level1 = [...]", and then go on.
bool has_more_levels(std::string_view rest) {
    return std::ranges::any_of(find_grids(rest).grids, [](const SymbolGrid& grid) {
        return likeness_of(grid) >= Likeness::open_board;
    });
}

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

JsonLevels find_json_levels(std::string_view text) {
    const JsonDocument document(text);
    const FileJson& root = document.root();
    JsonLevels levels{{.is_in_xsb = member_text(root, {"format"}) == json_format_name}};
    JsonLevelFinder finder(document, levels);
    if (levels.sheet.is_in_xsb) {
        check_json_version(document);
        finder.read_listed(root);
    } else if (!has_more_levels(document.rest())) {
        finder.search({.value = &root});
    }
    levels.sheet.listed = {.format = Format::json,
                           .title = member_text(root, {"title", "name"}),
                           .author = member_text(root, {"author"}),
                           .notes = member_text(root, {"notes", "description"}),
                           .entries = finder.take()};
    return levels;
}

}  // namespace sokoscope::formats
