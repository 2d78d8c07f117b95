#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope::test {

// The fields of each line of a file in tests/data/, less its header.
std::vector<std::vector<std::string>> reference_table(std::string_view name);

// From an independent search; nothing where that ran out of room.
struct KnownOptimum {
    std::string file;  // For cavepacker_level().
    std::optional<int> moves;
    std::optional<int> pushes;
};

std::vector<KnownOptimum> microban_optima();

}  // namespace sokoscope::test
