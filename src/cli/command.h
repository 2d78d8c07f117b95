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

// What `grade` and `mark` are told about the search that was set, besides SEARCH.

OptionGroup cost_options();

Assignment assignment_in(const Arguments& arguments);

// `grade --trace`: judges the trace of one level, or those of a run over all the levels.
void grade_traces(const Arguments& arguments, Console& console);

// `verify --lengths`: checks a program's number for each case, and explains the first wrong one.
void verify_lengths(const Arguments& arguments, Console& console);

// One rule for every command: an output that is one of the inputs is refused without --force.

Option force_option();

// Throws std::runtime_error. The program calls this for each option that is marked as an output.
// A command that works out the names of its outputs calls it for each of them before it writes any.
void refuse_to_overwrite_input(const std::string& output, const Arguments& arguments);

}  // namespace sokoscope::cli
