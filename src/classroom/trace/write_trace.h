#pragma once

#include <string>

#include "search/record.h"

namespace sokoscope {

// The trace of a search so far. It ends in "..." if the search has no verdict, or the text would
// pass max_trace_bytes.
std::string trace_of(const Record& search);

}  // namespace sokoscope
