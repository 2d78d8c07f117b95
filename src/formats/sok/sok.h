#pragma once

#include <span>
#include <string>
#include <string_view>

#include "formats/grids/boards.h"

// XSB, and SOK, which is XSB with saved moves. Boards in any other symbols are described alike.
namespace sokoscope::formats {

// Gives each board the title, author, notes, weights and moves that the text around it has.
Collection describe_boards(std::span<const Line> lines, FoundBoards boards, bool expects_weights);

// Numbers above a board are its size, or its boxes' weights. This makes them a part of it. A lone
// number is a title and two that fit the board are its size, unless the file's other levels have
// weights or the user `expects_weights`. A line that starts with "Weights:" counts wherever it
// stands.
void take_number_lines(std::span<const Line> lines, FoundBoards& boards, bool expects_weights);

// Makes the entry invalid unless there is a whole number within the limit for each box.
void give_weights(Entry& entry, std::string_view numbers);

// The line ends with a line break, and is empty if there are no weights. It starts with "Weights:"
// if bare numbers would look like a title or a size.
std::string weights_line(const Grid& grid, std::span<const std::string> rows);

std::string sok_text(const Collection& collection, bool with_solutions);

}  // namespace sokoscope::formats
