#pragma once

#include <cstddef>
#include <vector>

#include "formats/collection.h"
#include "formats/error.h"

namespace sokoscope {

// Input past one of these is refused by name. The largest board is in core/grid.h.
inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20;  // Also after unpacking.
inline constexpr int max_nesting = 64;
inline constexpr std::size_t max_solution_moves = 10'000'000;

// Grids in programs are looked for in texts up to this size.
inline constexpr std::size_t max_searched_bytes = std::size_t{8} << 20;

// These two bound the memory that a file of very short lines can take.
inline constexpr std::size_t max_levels = 1'000'000;
inline constexpr std::size_t max_file_parts = 10'000'000;  // Lines, JSON values or XML elements.

// A board past the limit is one invalid level among the others. Past this side it is a fault of the
// whole file, found before its rows take any memory.
inline constexpr std::size_t max_side_worth_reading = 250'000;

namespace formats {

FormatError file_too_large(std::string_view what_is_large = "the file is",
                           std::size_t limit = max_file_bytes);
FormatError nested_too_deep(int line = 0);
void check_part_count(std::size_t count, std::string_view parts,
                      std::size_t limit = max_file_parts);
void add_entry(std::vector<Entry>& entries, Entry entry);  // Throws past max_levels.

// Counts rows that follow each other, and throws once they are past max_side_worth_reading.
class RowCounter {
public:
    void add(std::string_view text, int line);  // Anything but board symbols ends the run.
    void end_run() { rows_ = 0; }

private:
    std::size_t rows_ = 0;
    int first_line_ = 0;
};

}  // namespace formats
}  // namespace sokoscope
