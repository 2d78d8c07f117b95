#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "formats/lines.h"

// The first step of reading XSB and SOK: what each line looks like by itself.
namespace sokoscope::formats {

enum class LineKind : std::uint8_t {
    text,
    field,    // "Title: ..." and the like.
    comment,  // Between "Comment:" and "Comment-End:", where nothing has a meaning.
    moves,
    row,
    doubtful,  // "----", "...", "1.": a row if the board beside it is open there, else text.
    damaged,   // Like a row, but with a character that boards do not have.
};

struct SokLine : Line {
    LineKind kind = LineKind::text;
};

enum class FieldName : std::uint8_t { title, author, collection, comment, comment_end, other };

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

// Whether some word has four letters or more, as prose has and a board in strange symbols has not.
bool has_word(std::string_view line);

}  // namespace sokoscope::formats
