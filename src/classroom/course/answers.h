#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/course/roster.h"

namespace sokoscope {

// One solution in a table of a class's answers.
struct HandedAnswer {
    int line = 0;
    Person person;
    std::string level;  // As written. Without a column for it, the N of "Response N".
    std::string moves;
    std::size_t cells = 0;
    bool fits_columns = false;
};

struct HandedAnswers {
    std::vector<HandedAnswer> rows;
    bool names_levels = true;  // Whether a column does, or there is an answer to each of several.
    std::vector<int> title_lines;  // Skipped, with no header below to show that they are titles.
};

// Reads CSV lines of name, level and moves, or a course site's export with its header. Throws
// FormatError.
HandedAnswers read_answers(std::string_view text, const std::string& file, std::string_view keys);

}  // namespace sokoscope
