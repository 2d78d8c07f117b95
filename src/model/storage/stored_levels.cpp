#include "model/storage/stored_levels.h"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

namespace sokoscope {
namespace {

constexpr std::string_view copy_format = "sokoscope-collection";

void store_unless_empty(nlohmann::json& parent, const char* name, const auto& value) {
    if (!value.empty()) {
        parent[name] = value;
    }
}

nlohmann::json json_of_entry(const Entry& entry) {
    nlohmann::json stored{{"line", entry.line}};
    const bool fits = std::max(entry.grid.width(), entry.grid.height()) <= max_grid_side;
    store_level(stored, {fits ? entry.grid : Grid(), entry.author, entry.notes, entry.solutions});
    store_unless_empty(stored, "title", entry.title);
    store_unless_empty(stored, "file", std::filesystem::path(entry.file).filename().string());
    store_unless_empty(stored, "problem", entry.problem.value_or(""));
    store_unless_empty(stored, "warnings", entry.warnings);
    return stored;
}

Entry entry_of_json(const nlohmann::json& stored) {
    OwnLevel level = stored_level(stored);
    Entry entry = entry_of(std::move(level.board), stored.value("title", ""));
    entry.author = std::move(level.author);
    entry.notes = std::move(level.notes);
    entry.solutions = std::move(level.solutions);
    entry.file = stored.value("file", "");
    entry.line = stored.value("line", 0);
    entry.warnings = stored.value("warnings", std::vector<std::string>());
    if (stored.contains("problem")) {
        entry.problem = stored.value("problem", "");
    }
    return entry;
}

}  // namespace

std::string text_of_json(const nlohmann::json& value, int indent) {
    return value.dump(indent, ' ', false, nlohmann::json::error_handler_t::replace);
}

Grid stored_grid(const nlohmann::json& rows, const nlohmann::json& weights) {
    std::string symbols;
    for (const std::string& row : rows.get<std::vector<std::string>>()) {
        if (row.empty() || row.size() > max_grid_side || rows.size() > max_grid_side) {
            throw std::invalid_argument("not a board");
        }
        symbols += row + '\n';
    }
    Grid grid = Grid::from_symbols(symbols);
    const auto numbers = weights.get<std::vector<BoxWeight>>();
    if (std::ranges::any_of(numbers, [](BoxWeight weight) { return weight > max_weight; })) {
        throw std::invalid_argument("not a weight");
    }
    grid.set_weights(numbers);
    return grid;
}

Grid stored_board(const nlohmann::json& parent) {
    return stored_grid(parent.value("board", nlohmann::json::array()),
                       parent.value("weights", nlohmann::json::array()));
}

void store_board(nlohmann::json& parent, const Grid& grid) {
    parent["board"] = nlohmann::json::array();
    std::istringstream lines(grid.width() > 0 ? grid.to_symbols() : "");
    for (std::string row; std::getline(lines, row);) {
        parent["board"].push_back(row);
    }
    store_unless_empty(parent, "weights", grid.weights());
}

OwnLevel stored_level(const nlohmann::json& parent) {
    OwnLevel level{stored_board(parent), parent.value("author", ""), parent.value("notes", "")};
    for (const nlohmann::json& saved : parent.value("solutions", nlohmann::json::array_t())) {
        level.solutions.push_back({saved.at("title"), saved.at("moves"), saved.at("notes")});
    }
    return level;
}

void store_level(nlohmann::json& parent, const OwnLevel& level) {
    store_board(parent, level.board);
    store_unless_empty(parent, "author", level.author);
    store_unless_empty(parent, "notes", level.notes);
    for (const SavedMoves& saved : level.solutions) {
        parent["solutions"].push_back(
            {{"title", saved.title}, {"moves", saved.moves}, {"notes", saved.notes}});
    }
}

// The text has a heading, and then one line for each level. So a million levels never have to be
// one tree of JSON in memory.
Copy copy_of(const Collection& collection) {
    std::string text = text_of_json({{"format", copy_format},
                                     {"version", 1},
                                     {"author", collection.author},
                                     {"notes", collection.notes},
                                     {"adapted", collection.is_adapted}});
    for (const Entry& entry : collection.entries) {
        text.append("\n").append(text_of_json(json_of_entry(entry)));
    }
    return copy_of(std::move(text) + "\n");
}

Collection collection_in_copy(const std::string& text) {
    std::istringstream lines(text);
    std::string line;
    std::getline(lines, line);
    const auto heading = nlohmann::json::parse(line);
    Collection collection{.author = heading.at("author"), .notes = heading.at("notes")};
    collection.is_adapted = heading.at("adapted");
    while (std::getline(lines, line)) {
        collection.entries.push_back(entry_of_json(nlohmann::json::parse(line)));
    }
    if (heading.at("format") != copy_format || heading.at("version") != 1 ||
        collection.entries.empty()) {
        throw std::invalid_argument("not a stored collection");
    }
    return collection;
}

}  // namespace sokoscope
