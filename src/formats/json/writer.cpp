#include <fmt/format.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "formats/error.h"
#include "formats/json/json.h"
#include "formats/xsb_board.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

using OrderedJson = nlohmann::ordered_json;

void set_text(OrderedJson& object, const char* name, const std::string& text) {
    if (!text.empty()) {
        object[name] = text;
    }
}

void set_weights(OrderedJson& level, const Grid& grid) {
    if (const std::vector<BoxWeight> weights = grid.weights(); weights.empty()) {
        level.erase("weights");
    } else {
        level["weights"] = weights;
    }
}

OrderedJson json_level(const Entry& entry) {
    OrderedJson level = OrderedJson::object();
    set_text(level, "title", entry.title);
    set_text(level, "author", entry.author);
    set_text(level, "notes", entry.notes);
    level["rows"] = exact_xsb_rows(entry.grid);
    set_weights(level, entry.grid);
    for (const SavedMoves& saved : entry.solutions) {
        OrderedJson solution = OrderedJson::object();
        set_text(solution, "title", saved.title);
        solution["moves"] = saved.moves;
        set_text(solution, "notes", saved.notes);
        level["solutions"].push_back(std::move(solution));
    }
    return level;
}

// JSON escapes only some of the characters that can steer a terminal; this escapes the rest.
std::string dumped(const OrderedJson& json) {
    const std::string raw = json.dump(2, ' ', false, OrderedJson::error_handler_t::replace);
    std::string text;
    for (std::string_view rest = raw; !rest.empty();) {
        const Character character = first_character(rest);
        const std::string_view bytes = rest.substr(0, character.bytes);
        if (character.code >= 0x7F && printable(bytes) != bytes) {
            text += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character.code));
        } else {
            text += bytes;
        }
        rest.remove_prefix(character.bytes);
    }
    return text + '\n';
}

OrderedJson& value_at(OrderedJson& root, const JsonPath& path) {
    OrderedJson* value = &root;
    for (const std::size_t index : path) {
        if (!value->is_structured() || index >= value->size()) {
            throw FormatError("the JSON repeats a name, so a level would be lost");
        }
        value = &*std::next(value->begin(), static_cast<std::ptrdiff_t>(index));
    }
    return *value;
}

void replace_json_level(OrderedJson& level, const JsonPlace& place, const Entry& old,
                        const Entry& entry) {
    const bool retitled = !entry.title.empty() && entry.title != old.title;
    const bool new_author = !entry.author.empty() && entry.author != old.author;
    if (!level.is_object() && !retitled && !new_author && entry.grid.weights().empty()) {
        level = exact_xsb_rows(entry.grid);
        return;
    }
    if (!level.is_object()) {
        level = OrderedJson::object();
    }
    set_text(level, "title", retitled ? entry.title : "");
    set_text(level, "author", new_author ? entry.author : "");
    level[place.rows_member.empty() ? "rows" : place.rows_member] = exact_xsb_rows(entry.grid);
    set_weights(level, entry.grid);
}

void append_json_level(OrderedJson& root, JsonPath last_level, const Entry& entry) {
    if (last_level.empty()) {
        root = OrderedJson::array({root, json_level(entry)});
        return;
    }
    last_level.pop_back();
    OrderedJson& levels = value_at(root, last_level);
    if (levels.is_array()) {
        levels.push_back(json_level(entry));
        return;
    }
    unsigned long long highest = levels.size();
    for (const auto& member : levels.items()) {
        highest = std::max(highest, std::strtoull(member.key().c_str(), nullptr, 10));
    }
    levels[std::to_string(highest + 1)] = json_level(entry);
}

}  // namespace

std::string json_text(const Collection& collection) {
    OrderedJson root{{"format", json_format_name}, {"version", json_format_version}};
    set_text(root, "title", collection.title);
    set_text(root, "author", collection.author);
    set_text(root, "notes", collection.notes);
    OrderedJson& levels = root["levels"] = OrderedJson::array();
    for (const Entry& entry : collection.entries) {
        levels.push_back(json_level(entry));
    }
    return dumped(root);
}

std::string amend_json(std::string_view text, std::optional<std::size_t> index,
                       const Entry& entry) {
    const JsonLevels levels = find_json_levels(text);
    const std::vector<JsonPlace>& places = levels.places;
    const Collection& old = levels.sheet.listed.value();
    OrderedJson root = OrderedJson::parse(text, nullptr, false);
    if (root.is_discarded()) {
        throw FormatError("the comments or the text around the JSON would be lost");
    }
    if (index) {
        const JsonPlace& place = places[*index];
        replace_json_level(value_at(root, place.level), place, old.entries[*index], entry);
    } else {
        append_json_level(root, places.back().level, entry);
    }
    return dumped(root);
}

}  // namespace sokoscope::formats
