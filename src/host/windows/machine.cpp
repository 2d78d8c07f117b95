#include "host/machine.h"

#include <algorithm>

#include "host/display.h"
#include "host/windows/win32.h"

namespace sokoscope {

// The second figure is what this process may commit, which a job can limit.
std::size_t physical_memory_bytes() {
    MEMORYSTATUSEX memory{.dwLength = sizeof memory};
    GlobalMemoryStatusEx(&memory);
    return std::min(memory.ullTotalPhys, memory.ullTotalPageFile);
}

bool may_have_display() {
    return true;
}

}  // namespace sokoscope
