#pragma once

#include <optional>
#include <string_view>

#include "formats/grids/sheet.h"

// The format of several courses has five lines: the size; the walls, the boxes and the goals, each
// as a count and then a row and a column for each, from 1; and the player's row and column.
namespace sokoscope::formats {

// Nothing if the text has another shape.
std::optional<Sheet> find_coordinates(std::string_view text);

}  // namespace sokoscope::formats
