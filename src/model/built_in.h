#pragma once

#include <string>
#include <vector>

#include "formats/collection.h"

namespace sokoscope {

// The collections in levels/, with the examples first. Each has a name such as
// "built-in:levels/examples.sok", so that it cannot be mistaken for a file on disk.
const std::vector<std::string>& built_in_names();

Collection built_in_collection(const std::string& name);

}  // namespace sokoscope
