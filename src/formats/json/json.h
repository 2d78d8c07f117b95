#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/grids/sheet.h"

// Our own versioned format, and the plain arrays and objects of rows that other programs write.
namespace sokoscope::formats {

inline constexpr std::string_view json_format_name = "sokoscope-levels";
inline constexpr int json_format_version = 1;

// Where the JSON begins, past a code fence, comments or "grid =". npos if the text is no JSON.
std::size_t json_start(std::string_view text);

// Nothing if the JSON has no level. Throws FormatError.
std::optional<Sheet> find_json_levels(std::string_view text);

std::string json_text(const Collection& collection);

// See amend_collection().
std::string amend_json(std::string_view text, std::optional<std::size_t> index, const Entry& entry);

}  // namespace sokoscope::formats
