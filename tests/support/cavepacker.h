#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/level.h"

namespace sokoscope::test {

// Where Debian's cavepacker-data keeps its published levels, one to a file.
std::filesystem::path cavepacker_folder();

// The .sok files whose names start with the prefix, such as "microban01_", sorted.
std::vector<std::filesystem::path> cavepacker_files(std::string_view prefix);

// Reads the board without formats/, so that tests of the engines do not depend on it.
Level cavepacker_level(const std::filesystem::path& file);

// One that the solver needs far longer for than any test waits.
inline Level unsolved_level() {
    return cavepacker_level("sasquatch05_0050.sok");
}

}  // namespace sokoscope::test
