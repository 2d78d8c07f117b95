#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/collection.h"
#include "formats/grids/sheet.h"

// Our own versioned format, and the plain arrays and objects of rows that other programs write.
namespace sokoscope::formats {

inline constexpr std::string_view json_format_name = "sokoscope-levels";
inline constexpr int json_format_version = 1;

// Which child to take at each depth to reach a value.
using JsonPath = std::vector<std::size_t>;

struct JsonPlace {
    JsonPath level;
    std::string rows_member;  // Empty if the level is nothing but its rows.
};

// Where the JSON begins, past a code fence, comments or "grid =". npos if the text is no JSON.
std::size_t json_start(std::string_view text);

struct JsonLevels {
    Sheet sheet;

    std::vector<JsonPlace> places;  // One for each level.
};

// The sheet lists no level if the JSON has none. Throws FormatError.
JsonLevels find_json_levels(std::string_view text);

std::string json_text(const Collection& collection);

// See amend_collection().
std::string amend_json(std::string_view text, std::optional<std::size_t> index, const Entry& entry);

}  // namespace sokoscope::formats
