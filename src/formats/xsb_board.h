#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/collection.h"
#include "formats/lines.h"

// One board in the seven symbols of XSB, with '-' as a floor that is never indentation.
namespace sokoscope::formats {

// No board of a size within the limit expands to more symbols than this.
inline constexpr std::size_t max_board_symbols = 1 << 15;

// How far the first player of a grid could walk with no boxes in the way. Unlike a Board it takes
// any grid, valid or not.
struct Outline {
    Outline() = default;
    explicit Outline(const Grid& grid);

    // The player can walk to some edge of the grid.
    bool open() const { return open_above || open_below || open_beside; }

    std::vector<std::uint8_t> reached;  // For each square, in reading order.
    bool open_above = false;
    bool open_below = false;
    bool open_beside = false;
};

struct XsbBoard {
    Entry entry;
    Outline outline;
};

// That which all rows share, blank ones aside.
void drop_indentation(std::vector<Row>& rows);

// Short rows are padded with floor.
Entry entry_from_xsb(std::span<const Row> rows);

// The lines may be indented, have repeat counts, or hold several rows with '|' between them.
XsbBoard read_xsb_board(std::vector<Row> lines);

// Rows that any Sokoban program reads as the same game. An open board gets a ring of wall.
std::vector<std::string> enclosed_xsb_rows(const Grid& grid);

// Rows that read back as exactly this grid, with '-' for floor where spaces would be lost.
std::vector<std::string> exact_xsb_rows(const Grid& grid);

}  // namespace sokoscope::formats
