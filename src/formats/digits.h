#pragma once

#include <span>
#include <string>

#include "formats/collection.h"
#include "formats/lines.h"

// The digit grid: rows over 1 to 7, parted by any white space, with a blank line between levels.
namespace sokoscope::formats {

// Has no entries if the text holds no grid.
Collection read_digits(std::span<const Line> lines);

std::string digits_text(const Grid& grid);

}  // namespace sokoscope::formats
