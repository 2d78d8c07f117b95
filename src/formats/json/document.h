#pragma once

#include <nlohmann/json.hpp>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/grids/sheet.h"

namespace sokoscope::formats {

using FileJson = nlohmann::ordered_json;

// A JSON file, and the line on which each of its values stands. A name may repeat in an object.
class JsonDocument {
public:
    // Throws FormatError.
    explicit JsonDocument(std::string_view text);
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    const FileJson& root() const { return root_; }
    FileJson& root() { return root_; }
    int line_of(const FileJson& value) const;
    // What follows JSON that was cut from a page or a program.
    std::string_view rest() const { return rest_; }

private:
    void place(const FileJson& value, const std::vector<int>& lines);

    FileJson root_;
    std::string_view rest_;
    std::vector<std::pair<const FileJson*, int>> lines_;  // Sorted.
};

// A value, as a part of its list or object.
struct JsonChild {
    FileJson* value = nullptr;
    std::string_view name;  // Empty in a list.
    FileJson* parent = nullptr;
};

struct JsonLevels {
    Sheet sheet;
    std::vector<JsonChild> levels;
};

JsonLevels levels_in(JsonDocument& document);

// The member of a level that has its rows, or the level if it is nothing but its rows, or none.
FileJson* rows_of(FileJson& level);

}  // namespace sokoscope::formats
