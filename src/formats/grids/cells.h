#pragma once

#include "formats/grids/sheet.h"

namespace sokoscope::formats {

// Takes off what every row has besides its squares: its number, a prefix, a table's bars, and
// spaces or separators between the squares. Rows that have none of these stay as they are.
void cut_into_squares(SymbolGrid& grid, SymbolTable& table);

}  // namespace sokoscope::formats
