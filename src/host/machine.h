#pragma once

#include <cstddef>

namespace sokoscope {

std::size_t physical_memory_bytes();

// How many jobs can run at the same time. It is at least 1.
int core_count();
// How many threads of one job can run at the same time. In a page it is 1.
int thread_count();

}  // namespace sokoscope
