#pragma once

#include <cstddef>

namespace sokoscope {

std::size_t physical_memory_bytes();

// The cores that this process may use; at least one.
int core_count();

}  // namespace sokoscope
