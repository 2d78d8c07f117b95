#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sokoscope::cli {

// One line of a grader's file, `name,level,moves`, with its cells as they were written.
struct Submission {
    int line = 0;
    std::string name;
    std::string level;
    std::string moves;
    std::size_t cells = 0;  // Three, if all is well.
};

// Reads CSV, with quoted cells. Blank lines and a header are skipped. Throws FormatError for a
// quote that is never closed.
std::vector<Submission> read_submissions(std::string_view text, const std::string& file);

}  // namespace sokoscope::cli
