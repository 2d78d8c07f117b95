#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "formats/lines.h"

// What each line of a text is by itself, apart from the boards, which grids/ finds.
namespace sokoscope::formats {

enum class LineKind : std::uint8_t {
    text,
    field,    // "Title: ..." and the like.
    comment,  // Between "Comment:" and "Comment-End:", where nothing has a meaning.
    moves,
};

struct SokLine : Line {
    LineKind kind = LineKind::text;
};

// Indices into the classified lines.
struct LineRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool empty() const { return begin == end; }
    std::size_t size() const { return end - begin; }
};

// How many lines of the file, blank ones, lie between line `at` and the line before it.
inline int gap_above(std::span<const SokLine> lines, std::size_t at) {
    return lines[at].number - lines[at - 1].number - 1;
}

enum class FieldName : std::uint8_t {
    title,
    author,
    collection,
    comment,
    comment_end,
    weights,
    other
};

struct Field {
    FieldName name;
    std::string_view value;
};

// Only well-known names make a field: "Level 1: The cellar" is a title.
std::optional<Field> field_in(std::string_view line);

LineKind kind_of(std::string_view line);

// Lines that start with "::" are left out.
std::vector<SokLine> classify(std::span<const Line> lines);

// "Solution", "Best Solution 230/97", "savegame".
bool is_moves_heading(std::string_view line);

// The moves of a line such as "Solution: rrUU".
std::optional<std::string_view> moves_after_heading(std::string_view line);

}  // namespace sokoscope::formats
