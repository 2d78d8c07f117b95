#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.h"
#include "options/option.h"

namespace sokoscope::cli {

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
Command shorten_command();
Command compare_command();
Command grade_command();
Command mark_command();
Command render_command();
Command generate_command();

}  // namespace sokoscope::cli
