#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "formats/json/document.h"
#include "formats/json/json.h"
#include "formats/limits.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

using JsonNames = std::initializer_list<std::string_view>;

// The first member with one of these names, in any case; or none.
FileJson* member_of(FileJson& value, JsonNames names) {
    for (const std::string_view name : names) {
        for (auto child = value.begin(); value.is_object() && child != value.end(); ++child) {
            if (child.key().size() == name.size() && starts_with_any_case(child.key(), name)) {
                return &*child;
            }
        }
    }
    return nullptr;
}

std::string spelling_of(const FileJson& value) {
    return value.is_string() ? value.get<std::string>() : value.is_number() ? value.dump() : "";
}

std::string member_text(FileJson& value, JsonNames names, std::string_view otherwise = "") {
    const FileJson* member = member_of(value, names);
    return member == nullptr ? std::string(otherwise) : spelling_of(*member);
}

// Members named "1", "2", "10" come in that order, however a tool has sorted them.
std::vector<JsonChild> children_of(FileJson* parent) {
    std::vector<JsonChild> children;
    if (parent == nullptr || !parent->is_structured()) {
        return children;
    }
    for (auto child = parent->begin(); child != parent->end(); ++child) {
        children.push_back(
            {&*child, parent->is_object() ? child.key() : std::string_view(), parent});
    }
    const auto number_of = [](const JsonChild& child) { return whole_number_in(child.name); };
    const auto is_numbered = [&](const JsonChild& child) { return number_of(child).has_value(); };
    if (std::ranges::all_of(children, is_numbered)) {
        std::ranges::stable_sort(children, {}, number_of);
    }
    return children;
}

// A string that is a whole board, not one row.
bool is_json_board_string(const FileJson& value) {
    return value.is_string() && has_any_of(trimmed(value.get_ref<const std::string&>()), "\n|");
}

// A row may be a string, or a list of squares. A list of longer strings is a level, not a row.
bool add_json_row(const FileJson& value, int line, SymbolGrid& grid) {
    grid.add_row(as_typed(spelling_of(value)), line);
    if (!value.is_array() || value.empty()) {
        return value.is_string() && !is_json_board_string(value);
    }
    std::size_t squares = 0;
    for (const FileJson& square : value) {
        if (!square.is_string() && !square.is_number_integer()) {
            return false;
        }
        const std::string text = as_typed(spelling_of(square));
        squares +=
            square.is_number() || count_of_symbols(text) <= 1 || role_spoken_of(text) ? 1 : 0;
        grid.rows.back().symbols += grid.byte_for(text);
    }
    return squares * 3 >= value.size() * 2;
}

// From a list of rows, one string, or one long list of squares. Nothing for other shapes.
std::optional<SymbolGrid> json_grid(const JsonDocument& document, const FileJson* rows) {
    SymbolGrid grid;
    if (rows == nullptr || !(rows->is_string() || rows->is_array())) {
        return std::nullopt;
    }
    if (rows->is_string()) {
        std::string text = as_typed(spelling_of(*rows));
        std::erase(text, '\r');
        for (const std::string_view row : split(trimmed_right(text), '\n')) {
            grid.add_row(std::string(row), document.line_of(*rows));
        }
    } else if (rows->size() >= fewest_squares_in_one_row && rows->front().is_number()) {
        if (add_json_row(*rows, document.line_of(*rows), grid)) {
            grid.fold();
        }
    } else if (!std::ranges::all_of(*rows, [&](const FileJson& row) {
                   return add_json_row(row, document.line_of(row), grid);
               })) {
        return std::nullopt;
    }
    return grid;
}

// Other programs' JSON also holds lists of names and tags.
bool resembles_board(const std::optional<SymbolGrid>& grid) {
    const std::string all = grid ? joined(grid->rows) : "";
    const std::size_t symbols = count_of(all, "#@+$*.WpPbBST|");
    const std::size_t others = all.size() - symbols - count_of(all, " -_0123456789()");
    const bool is_customary = all.size() >= 3 && has_any_of(all, "#@$")
                                  ? symbols > others
                                  : others == 0 && has_any_of(all, "SW") && has_any_of(all, "Bb");
    return is_customary || (grid && grid->looks_like_a_level());
}

SavedMoves json_solution(FileJson& value) {
    SavedMoves saved{member_text(value, {"title"}),
                     member_text(value, {"moves"}, spelling_of(value)),
                     member_text(value, {"notes"})};
    std::erase_if(saved.moves, [](char c) { return is_one_of(c, " \t\r\n"); });
    return saved;
}

// A level with no grid is invalid, and keeps its number.
void add_json_level(const JsonDocument& document, const JsonChild& level,
                    std::optional<SymbolGrid> grid, JsonLevels& found) {
    FileJson& value = *level.value;
    Entry entry{.title = member_text(value, {"title", "name", "id"}, level.name),
                .author = member_text(value, {"author"}),
                .notes = member_text(value, {"notes", "comment", "description"}),
                .line = document.line_of(grid ? *rows_of(value) : value)};
    if (!grid) {
        entry.problem = "the level has no rows, which are a list of strings of board symbols";
    }
    for (const JsonChild& solution : children_of(member_of(value, {"solutions"}))) {
        entry.solutions.push_back(json_solution(*solution.value));
    }
    if (entry.solutions.empty() && !member_text(value, {"solution"}).empty()) {
        entry.solutions.push_back(json_solution(*member_of(value, {"solution"})));
    }
    for (const JsonChild& weight : children_of(member_of(value, {"weights"}))) {
        entry.number_line += weight.parent->is_array() ? spelling_of(*weight.value) + ' ' : "";
    }
    add_entry(found.sheet.listed.value().entries, std::move(entry));
    found.sheet.grids.push_back(std::move(grid).value_or(SymbolGrid()));
    found.levels.push_back(level);
}

// Returns whether there was a level in the value.
bool search_json(const JsonDocument& document, const JsonChild& place, JsonLevels& found) {
    if (auto grid = json_grid(document, rows_of(*place.value)); resembles_board(grid)) {
        add_json_level(document, place, std::move(grid), found);
        return true;
    }
    const auto grid_of = [&](const JsonChild& child) {
        return json_grid(document, rows_of(*child.value));
    };
    const std::vector<JsonChild> children = children_of(place.value);
    // Between levels, a list or an object that is none is a faulty level.
    const bool is_list_of_levels = std::ranges::any_of(children, resembles_board, grid_of);
    const std::size_t before = found.levels.size();
    for (const JsonChild& child : children) {
        const bool is_numbered = !child.name.empty() && is_digit(child.name.back()) &&
                                 child.value->is_structured() && !child.value->empty();
        if (!search_json(document, child, found) && is_list_of_levels &&
            (place.value->is_array() || is_numbered)) {
            add_json_level(document, child, grid_of(child), found);
        }
    }
    return found.levels.size() > before;
}

// Our own format says where the levels are, so whatever stands there is one.
void list_own_levels(JsonDocument& document, JsonLevels& found) {
    FileJson& root = document.root();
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
    FileJson* levels = member_of(root, {"levels"});
    if (levels == nullptr || !levels->is_array()) {
        throw FormatError("\"levels\" must be a list",
                          document.line_of(levels == nullptr ? root : *levels));
    }
    for (const JsonChild& level : children_of(levels)) {
        add_json_level(document, level, json_grid(document, rows_of(*level.value)), found);
    }
}

}  // namespace

FileJson* rows_of(FileJson& level) {
    return level.is_array() || is_json_board_string(level)
               ? &level
               : member_of(level, {"rows", "board", "map", "grid", "layout", "lines", "data"});
}

JsonLevels levels_in(JsonDocument& document) {
    FileJson& root = document.root();
    JsonLevels found{{.is_in_xsb = member_text(root, {"format"}) == json_format_name,
                      .listed = Collection{.format = Format::json,
                                           .title = member_text(root, {"title", "name"}),
                                           .author = member_text(root, {"author"}),
                                           .notes = member_text(root, {"notes", "description"})}}};
    if (found.sheet.is_in_xsb) {
        list_own_levels(document, found);
    } else if (std::ranges::none_of(find_grids(document.rest()).grids,
                                    &SymbolGrid::looks_like_a_level)) {
        // Otherwise it is a program that only begins as JSON does, with "level1 = [...]".
        search_json(document, {&root}, found);
    }
    return found;
}

std::optional<Sheet> find_json_levels(std::string_view text) {
    JsonDocument document(text);
    JsonLevels found = levels_in(document);
    return found.levels.empty() ? std::nullopt : std::optional(std::move(found.sheet));
}

}  // namespace sokoscope::formats
