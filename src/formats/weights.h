#pragma once

#include <span>
#include <string>

#include "formats/grids/boards.h"

// The line of numbers above a board: its size, or a weight for each box in reading order.
namespace sokoscope::formats {

// Makes each such line a part of its board. A lone number is a title and two that fit the board are
// its size, unless the file's other levels have weights or the user `expects_weights`. A line
// that starts with "Weights:" counts wherever it stands.
void take_number_lines(std::span<const Line> lines, FoundBoards& boards, bool expects_weights);

// Makes the entry invalid unless there is a whole number within the limit for each box.
void give_weights(Entry& entry, std::span<const std::string> numbers);

// The line ends with a line break, and is empty if there are no weights. It starts with "Weights:"
// if bare numbers would look like a title or a size.
std::string weights_line(const Grid& grid, std::span<const std::string> rows);

}  // namespace sokoscope::formats
