#pragma once

#include <string_view>
#include <vector>

namespace sokoscope::formats {

struct Line {
    std::string_view text;
    int number = 0;  // From 1. Blank lines are left out, and show as gaps in the numbers.
};

// The lines of a text without what emails and forums wrap around a board: quote marks, code fences,
// [code] and <pre> tags.
std::vector<Line> content_lines(std::string_view text);

// Without its ';' and the white space around.
std::string_view remark_in(std::string_view line);

}  // namespace sokoscope::formats
