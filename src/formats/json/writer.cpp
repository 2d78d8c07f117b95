#include <fmt/format.h>

#include <cstdlib>

#include "formats/json/document.h"
#include "formats/json/json.h"
#include "formats/xsb_board.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

void set_text(FileJson& object, const char* name, const std::string& text) {
    if (!text.empty()) {
        object[name] = text;
    }
}

void set_weights(FileJson& level, const Grid& grid) {
    if (const std::vector<BoxWeight> weights = grid.weights(); weights.empty()) {
        level.erase("weights");
    } else {
        level["weights"] = weights;
    }
}

FileJson json_level(const Entry& entry) {
    FileJson level = FileJson::object();
    set_text(level, "title", entry.title);
    set_text(level, "author", entry.author);
    set_text(level, "notes", entry.notes);
    level["rows"] = exact_xsb_rows(entry.grid);
    set_weights(level, entry.grid);
    for (const SavedMoves& saved : entry.solutions) {
        FileJson solution = FileJson::object();
        set_text(solution, "title", saved.title);
        solution["moves"] = saved.moves;
        set_text(solution, "notes", saved.notes);
        level["solutions"].push_back(std::move(solution));
    }
    return level;
}

// JSON escapes only some of the characters that can steer a terminal; this escapes the rest.
std::string dumped(const FileJson& json) {
    const std::string raw = json.dump(2, ' ', false, FileJson::error_handler_t::replace);
    std::string text;
    for (std::string_view rest = raw; !rest.empty();) {
        const Character character = first_character(rest);
        const std::string_view bytes = rest.substr(0, character.bytes);
        const bool steers = character.code >= 0x7F && printable(bytes) != bytes;
        text += steers ? fmt::format("\\u{:04x}", std::uint32_t{character.code}) : bytes;
        rest.remove_prefix(character.bytes);
    }
    return text + '\n';
}

void replace_json_level(FileJson& level, const Entry& old, const Entry& entry) {
    const bool retitled = !entry.title.empty() && entry.title != old.title;
    const bool new_author = !entry.author.empty() && entry.author != old.author;
    if (!level.is_object() && (retitled || new_author || !entry.grid.weights().empty())) {
        level = FileJson::object();
    }
    if (!level.is_object()) {
        level = exact_xsb_rows(entry.grid);
        return;
    }
    set_text(level, "title", retitled ? entry.title : "");
    set_text(level, "author", new_author ? entry.author : "");
    (rows_of(level) != nullptr ? *rows_of(level) : level["rows"]) = exact_xsb_rows(entry.grid);
    set_weights(level, entry.grid);
}

void append_json_level(FileJson& levels, const Entry& entry) {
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
    FileJson root{{"format", json_format_name}, {"version", json_format_version}};
    set_text(root, "title", collection.title);
    set_text(root, "author", collection.author);
    set_text(root, "notes", collection.notes);
    FileJson& levels = root["levels"] = FileJson::array();
    for (const Entry& entry : collection.entries) {
        levels.push_back(json_level(entry));
    }
    return dumped(root);
}

std::string amend_json(std::string_view text, std::optional<std::size_t> index,
                       const Entry& entry) {
    if (!FileJson::accept(text)) {
        throw FormatError("the comments or the text around the JSON would be lost");
    }
    JsonDocument document(text);
    FileJson& root = document.root();
    const auto [sheet, levels] = levels_in(document);
    if (index) {
        replace_json_level(*levels[*index].value, sheet.listed.value().entries[*index], entry);
    } else if (levels.back().parent != nullptr) {
        append_json_level(*levels.back().parent, entry);
    } else {
        root = FileJson::array({root, json_level(entry)});
    }
    return dumped(root);
}

}  // namespace sokoscope::formats
