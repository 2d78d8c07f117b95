#pragma once

#include <string>
#include <vector>

#include "formats/grids/sheet.h"

namespace sokoscope::formats {

struct TextRow {
    std::string text;
    int line = 0;
};

// Cuts rows into squares, less what every row has besides: its number, a prefix, and spaces or
// separators between the squares.
SymbolGrid grid_of_cells(std::vector<TextRow> rows, SymbolTable& table);

}  // namespace sokoscope::formats
