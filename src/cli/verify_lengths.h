#pragma once

#include "cli/console.h"
#include "options/arguments.h"

namespace sokoscope::cli {

// `verify --lengths`: checks a program's number for each case, and explains the first wrong one.
void verify_lengths(const Arguments& arguments, Console& console);

}  // namespace sokoscope::cli
