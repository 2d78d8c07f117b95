#pragma once

#include <string_view>

#include "formats/collection.h"
#include "formats/read_options.h"

namespace sokoscope::formats {

// The level in a screenshot. It is always a guess, so it takes `--legend auto`. Throws FormatError.
Collection read_picture(std::string_view bytes, const ReadOptions& options);

}  // namespace sokoscope::formats
