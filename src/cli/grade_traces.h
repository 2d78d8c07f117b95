#pragma once

#include "cli/console.h"
#include "options/arguments.h"

namespace sokoscope::cli {

// `grade --trace`: judges the trace of one level, or those of a run over all the levels.
void grade_traces(const Arguments& arguments, Console& console);

}  // namespace sokoscope::cli
