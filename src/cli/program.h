#pragma once

#include <string>
#include <vector>

namespace sokoscope::cli {

// Does what the words after the program's name ask for, and returns the exit status.
int run_program(std::vector<std::string> words);

}  // namespace sokoscope::cli
