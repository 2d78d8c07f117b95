#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/collection.h"
#include "formats/grids/boards.h"

// The one-box contest format: cases of a line "rows columns" and then rows over ".#S0E".
namespace sokoscope::formats {

// Makes a case invalid if the size line above it disagrees with its rows. A size line with no rows
// becomes an invalid case too.
std::vector<Entry> checked_cases(std::span<const Line> lines, FoundBoards boards);

std::optional<std::string> why_not_onebox(const Grid& grid);
std::string onebox_text(const Grid& grid);

}  // namespace sokoscope::formats
