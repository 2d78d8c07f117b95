#pragma once

#include <span>
#include <vector>

#include "formats/collection.h"
#include "formats/sok/line_kind.h"

// The second step of reading XSB and SOK: which lines make up each board.
namespace sokoscope::formats {

// Indices into the classified lines.
struct LineRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool empty() const { return begin == end; }
    std::size_t size() const { return end - begin; }
};

struct FoundBoards {
    std::vector<Entry> entries;
    std::vector<LineRange> places;  // One for each entry.
};

FoundBoards find_boards(std::span<const SokLine> lines);

// Each of `adapted` takes the place of the boards that share a line with it.
FoundBoards with_adapted(std::span<const SokLine> lines, FoundBoards boards,
                         std::vector<Entry> adapted);

// How many lines of the file, blank ones, lie between line `at` and the line before it.
inline int gap_above(std::span<const SokLine> lines, std::size_t at) {
    return lines[at].number - lines[at - 1].number - 1;
}

}  // namespace sokoscope::formats
