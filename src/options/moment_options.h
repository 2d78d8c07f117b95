#pragma once

#include "options/option.h"

namespace sokoscope {

// The options that say what is picked out in a search, and how its map looks.
OptionGroup moment_options();

}  // namespace sokoscope
