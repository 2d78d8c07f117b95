#pragma once

#include <cstdint>
#include <optional>

#include <string_view>
#include <vector>

#include "formats/lines.h"

// Tells the fields, comments and moves of SOK from other lines. The boards are found in grids/.
namespace sokoscope::formats {

enum class FieldName : std::uint8_t {
    title,
    author,
    collection,
    comment,
    comment_end,
    weights,
    other
};

struct Field {
    FieldName name;
    std::string_view value;
};

// Only well-known names make a field: "Level 1: The cellar" is a title.
std::optional<Field> field_in(std::string_view line);

LineKind kind_of(std::string_view line);

// Gives each line its kind, and leaves out those that start with "::".
std::vector<Line> classify(std::vector<Line> lines);

// "Solution", "Best Solution 230/97", "savegame".
bool is_moves_heading(std::string_view line);

// The moves of a line such as "Solution: rrUU".
std::optional<std::string_view> moves_after_heading(std::string_view line);

}  // namespace sokoscope::formats
