#pragma once

#include <cstdint>
#include <string>

#include "core/grid.h"
#include "formats/legend.h"

// A board with nothing around it, for a program that has its own symbols and reads one level a
// file.
namespace sokoscope {

enum class SizeLine : std::uint8_t { none, rows_columns, columns_rows };

struct BareStyle {
    Legend symbols;  // A role that is not named keeps its XSB symbol, unless that is taken.
    SizeLine size_line = SizeLine::none;
    std::string separator;  // Between the squares of a row.

    bool operator==(const BareStyle&) const = default;
};

// The board is enclosed, and its rows have one length. Throws FormatError if the style has no
// symbol for one of its squares, or needs a separator.
std::string bare_text(const Grid& grid, const BareStyle& style);

}  // namespace sokoscope
