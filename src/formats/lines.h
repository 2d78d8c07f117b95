#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace sokoscope::formats {

enum class LineKind : std::uint8_t {
    text,
    field,    // "Title: ..." and the like.
    comment,  // Between "Comment:" and "Comment-End:", where nothing has a meaning.
    moves,
};

struct Line {
    std::string_view text;
    int number = 0;  // From 1. Blank lines are left out, and show as gaps in the numbers.
    LineKind kind = LineKind::text;
};

// Places in a list of lines.
struct LineRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool empty() const { return begin == end; }
    std::size_t size() const { return end - begin; }
};

// How many lines of the file, blank ones, lie between line `at` and the line before it.
inline int gap_above(std::span<const Line> lines, std::size_t at) {
    return lines[at].number - lines[at - 1].number - 1;
}

// The lines of a text without what emails and forums wrap around a board: quote marks, code fences,
// [code] and <pre> tags.
std::vector<Line> content_lines(std::string_view text);

// Without its ';' and the white space around.
std::string_view remark_in(std::string_view line);

}  // namespace sokoscope::formats
