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

// Reads CSV, with quoted cells. A header may give the columns another order, and add more. Throws
// FormatError for a quote that is never closed.
std::vector<Submission> read_submissions(std::string_view text, const std::string& file);

}  // namespace sokoscope::cli
