#pragma once

#include <string_view>

#include "core/direction.h"
#include "formats/error.h"

namespace sokoscope {

// LURD as people write it: any case, white space and line breaks, counts ("3r") and groups
// ("2(ul)"). A saved game ends at its "*"; what follows is redo history. Throws FormatError, with
// no file or line, on any other character and past the limits.
Route read_moves(std::string_view text);

}  // namespace sokoscope
