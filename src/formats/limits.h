#pragma once

#include <cstddef>
#include <utility>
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
void check_part_count(std::size_t count, std::string_view parts);

// Counts rows that follow each other, and throws once they are past max_side_worth_reading.
class RowCounter {
public:
    void add_row(int line);
    // A text of anything but board symbols ends the run.
    void add_if_row(std::string_view text, int line);
    void end_run() { rows_ = 0; }

private:
    std::size_t rows_ = 0;
    int first_line_ = 0;
};

// Counts a file's entries, and throws past the limits. Repeat counts and padding make boards larger
// than their text, so the squares are counted against the size limit too.
class EntryLimit {
public:
    void count(const Entry& entry);

private:
    std::size_t entries_ = 0;
    std::size_t squares_ = 0;
};

class EntryList {
public:
    void add(Entry entry) {
        limit_.count(entry);
        entries_.push_back(std::move(entry));
    }
    std::size_t size() const { return entries_.size(); }
    std::vector<Entry> take() { return std::move(entries_); }

private:
    std::vector<Entry> entries_;
    EntryLimit limit_;
};

}  // namespace formats
}  // namespace sokoscope
