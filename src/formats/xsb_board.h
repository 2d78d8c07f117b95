#pragma once

#include <string>
#include <vector>

#include "formats/collection.h"
#include "formats/grids/symbols.h"
#include "formats/outline.h"

// One board in the seven symbols of XSB, with '-' as a floor that is never indentation.
namespace sokoscope::formats {

// No board of a size within the limit expands to more symbols than this.
inline constexpr std::size_t max_board_symbols = 1 << 15;

struct XsbBoard {
    Entry entry;
    Outline outline;
};

// Short rows are padded with floor.
Entry entry_from_xsb(const std::vector<Row>& rows);

// The lines may be indented, have repeat counts, or hold several rows with '|' between them.
XsbBoard read_xsb_board(std::vector<Row> lines);

// Rows that any Sokoban program reads as the same game. An open board gets a ring of wall.
std::vector<std::string> enclosed_xsb_rows(const Grid& grid);

// Rows that read back as exactly this grid, with '-' for floor where spaces would be lost.
std::vector<std::string> exact_xsb_rows(const Grid& grid);

}  // namespace sokoscope::formats
