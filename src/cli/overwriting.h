#pragma once

#include <string>

#include "options/option.h"

// One rule for every command: an output that is one of the inputs is refused without --force.
namespace sokoscope::cli {

Option force_option();

// Throws std::runtime_error. The program calls this for each option that is marked as an output.
// A command that works out the names of its outputs calls it for each of them before it writes any.
void refuse_to_overwrite_input(const std::string& output, const Arguments& arguments);

}  // namespace sokoscope::cli
