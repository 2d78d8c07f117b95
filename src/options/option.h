#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "options/arguments.h"

namespace sokoscope {

// What the program does with the file that an option names.
enum class FileUse : std::uint8_t { none, input, output };

struct Option {
    std::string names;  // "--level", or "-o,--out".
    std::string value;  // What stands for its value in the help; empty for a flag.
    std::string help;
    // Throws UsageError with what was expected, or FormatError.
    std::function<void(Arguments&, std::string_view)> read;
    // Its value in a scene, for "Copy link" and "Copy command". What is the same in an empty
    // Scene is left out.
    std::function<std::string(const Scene&)> write;
    bool required = false;
    FileUse file = FileUse::none;
};

// Shown together in the help.
struct OptionGroup {
    std::string heading;
    std::vector<Option> options;
};

inline std::string flag_value(bool is_set) {
    return is_set ? "1" : "0";
}

}  // namespace sokoscope
