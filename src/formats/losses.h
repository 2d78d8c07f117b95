#pragma once

#include <optional>
#include <string>

#include "formats/collection.h"

namespace sokoscope {

// Something that the first collection holds and the second does not, as in "a solution of level 2".
std::optional<std::string> first_loss(const Collection& before, const Collection& after);

}  // namespace sokoscope
