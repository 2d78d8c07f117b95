#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope::formats {

enum class LineKind : std::uint8_t {
    text,
    moves,
    comment,  // Between "Comment:" and "Comment-End:", where nothing has a meaning.
    title,    // This and the rest are the fields of SOK, such as "Title: ...".
    author,
    collection,
    weights,
    comment_start,
    comment_end,
    other_field,
};

struct Line {
    std::string_view text;
    int number = 0;  // From 1. Blank lines are left out, and show as gaps in the numbers.
    LineKind kind = LineKind::text;

    bool is_field() const { return kind >= LineKind::title; }
    bool is_sok_text() const { return kind >= LineKind::comment; }  // So it is no row or title.
    std::string_view remark() const;  // Without its ';' and the white space around.
    std::string_view label() const;   // What stands before its colon, if it has one.
    std::string_view value() const;   // The rest.
};

// Places in a list of lines.
struct LineRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool empty() const { return begin == end; }
    std::size_t size() const { return end - begin; }
    std::span<const Line> of(std::span<const Line> all) const { return all.subspan(begin, size()); }
};

// A row of a grid, with one byte for each square.
struct Row {
    std::string symbols;
    int line = 0;  // Of the file.

    std::size_t width() const { return symbols.size(); }
};

// Whether there is a line `at`, and no blank line is just above it.
inline bool touches_previous(std::span<const Line> lines, std::size_t at) {
    return at > 0 && at < lines.size() && lines[at].number == lines[at - 1].number + 1;
}

// The lines of a text without what emails and forums wrap around a board: quote marks, code fences,
// [code] and <pre> tags.
std::vector<Line> content_lines(std::string_view text);

// Only well-known names make a field: "Level 1: The cellar" is a title.
LineKind kind_of(std::string_view text);

// Gives each line its kind, and leaves out those that start with "::".
std::vector<Line> classify(std::vector<Line> lines);

// "Solution", "Best Solution 230/97", "savegame".
bool is_moves_heading(const Line& line);

// The two or three numbers of a line such as "6 7". None for any other line.
std::vector<std::uint64_t> size_in(std::string_view line);

}  // namespace sokoscope::formats
