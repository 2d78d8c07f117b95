#include "host/machine.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace sokoscope {

std::size_t physical_memory_bytes() {
    std::size_t bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) *
                        static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    // A container sees all of its host's memory, but is killed at its own share.
    for (const char* file :
         {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
        if (std::size_t share = 0; std::ifstream(file) >> share) {
            bytes = std::min(bytes, share);
        }
    }
    // Under `ulimit -v`, what the program and its libraries have mapped counts too.
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        static const std::size_t mapped = [] {
            std::size_t pages = 0;
            std::ifstream("/proc/self/statm") >> pages;
            return pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
        }();
        bytes = std::min(bytes, limit.rlim_cur - std::min(limit.rlim_cur, mapped));
    }
    return bytes;
}

}  // namespace sokoscope
