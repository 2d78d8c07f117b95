#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.h"
#include "cli/console.h"

namespace sokoscope::cli {

struct Option {
    std::string names;  // "--level", or "-o,--out".
    std::string value;  // What stands for its value in the help; empty for a flag.
    std::string help;
    // Throws UsageError with what was expected, or FormatError.
    std::function<void(Arguments&, std::string_view)> read;
    bool required = false;
};

// Shown together in the help.
struct OptionGroup {
    std::string heading;
    std::vector<Option> options;
};

enum class Paths : std::uint8_t { none, one_or_none, one, many };

struct Command {
    std::string name;  // Empty for the window.
    std::string summary;
    std::string example;
    Paths paths = Paths::one;
    Arguments defaults;
    std::vector<OptionGroup> groups;
    void (*run)(const Arguments&, Console&) = nullptr;
};

// Each is in the file of its name.
Command window_command();
Command solve_command();
Command list_command();
Command convert_command();
Command verify_command();
Command hint_command();
Command compare_command();
Command grade_command();
Command render_command();
Command generate_command();

}  // namespace sokoscope::cli
