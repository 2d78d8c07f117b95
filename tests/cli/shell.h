#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/scratch_folder.h"

namespace sokoscope::test {

struct Ran {
    int status = 0;
    std::string out;
    std::string err;

    std::vector<std::string> lines() const;
    std::vector<nlohmann::json> records() const;
    nlohmann::json record() const;  // Throws unless there is exactly one.
};

// Runs bash with the real program on its PATH and no display, in a new folder that holds:
//   seven.txt, one.txt   the two examples, as a digit grid and in the one-box format
//   mixed.xsb            a level that one push solves, an invalid one and an unsolvable one
//   levels/, assets/     links to the project's own
// The program is this build's, unless SOKOSCOPE_UNDER_TEST has the whole path of another.
class Shell : public testing::Test {
protected:
    Shell();

    Ran run(const std::string& script) const;

    // Exit status 2, no result, and these words on standard error.
    void expect_refused(const std::string& script, const std::string& words) const;

    ScratchFolder folder;
};

// Each field of `expected`, a JSON object, has that value in the record.
void expect_fields(const nlohmann::json& record, const std::string& expected);

std::vector<std::string> lines_of(const std::string& text);

}  // namespace sokoscope::test
