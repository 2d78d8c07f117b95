#pragma once

#include <string>
#include <vector>

#include "formats/collection.h"

namespace sokoscope {

// The collections of levels/, the examples first. Each is named as in
// "built-in:levels/examples.sok", so that it is never taken for a file on disk.
const std::vector<std::string>& built_in_names();

Collection built_in_collection(const std::string& name);

}  // namespace sokoscope
