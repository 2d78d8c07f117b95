#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/collection.h"
#include "formats/grids/sheet.h"
#include "formats/legend.h"

namespace sokoscope::formats {

// An entry for each grid, with the lines that it came from.
std::vector<Entry> entries_with(const Legend& legend, const Sheet& sheet);

// The text with XSB symbols in each line that has only the legend's, and perhaps repeat counts.
std::string in_xsb_symbols(std::string_view text, const Legend& legend);

}  // namespace sokoscope::formats
