#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sokoscope::cli {

// One line of a grader's file, `name,level,moves`.
struct Submission {
    int line = 0;
    std::string name;
    std::string level;
    std::string moves;
    std::size_t cells = 0;
    bool fits_columns = false;
};

struct Submissions {
    std::vector<Submission> rows;
    std::vector<int>
        title_lines;  // Skipped, with no header below them to show that they are titles.
};

// Reads CSV, with quoted cells. A header may give the columns another order, and add more. Throws
// FormatError for a quote that is never closed.
Submissions read_submissions(std::string_view text, const std::string& file, std::string_view keys);

}  // namespace sokoscope::cli
