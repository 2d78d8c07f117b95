#pragma once

#include <string>
#include <string_view>

#include "options/arguments.h"

namespace sokoscope {

// The scene of a link, or of its fragment alone. Its keys are read as options are, after those
// that gave `arguments`. Throws UsageError.
Scene read_link(std::string_view link, Arguments arguments = {});

// "board=…&mode=play". A path has no place in it.
std::string fragment_for(const Scene& scene);

}  // namespace sokoscope
