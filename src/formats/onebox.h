#pragma once

#include <optional>
#include <span>
#include <string>

#include "formats/collection.h"
#include "formats/lines.h"

// The one-box contest format: cases of a line "rows columns" and then rows over ".#S0E".
namespace sokoscope::formats {

bool is_onebox(std::span<const Line> lines);
Collection read_onebox(std::span<const Line> lines);

std::optional<std::string> why_not_onebox(const Grid& grid);
std::string onebox_text(const Grid& grid);

}  // namespace sokoscope::formats
