#pragma once

#include "classroom/assignment.h"
#include "options/option.h"

// What `grade` and `mark` are told about the search that was set, besides SEARCH.
namespace sokoscope::cli {

OptionGroup cost_options();

Assignment assignment_in(const Arguments& arguments);

}  // namespace sokoscope::cli
