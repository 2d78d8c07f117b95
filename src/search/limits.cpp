#include "search/limits.h"

#include <algorithm>

#include "platform/machine.h"

namespace sokoscope {

std::size_t default_memory_limit() {
    constexpr std::size_t ceiling = std::size_t{4096} << 20;
    static const std::size_t limit = std::min(physical_memory_bytes() / 2, ceiling);
    return limit;
}

std::string_view describe(Status status) {
    switch (status) {
        case Status::running: return "running";
        case Status::solved: return "solved";
        case Status::unsolvable: return "proved unsolvable";
        case Status::time_limit: return "stopped at the time limit";
        case Status::expansion_limit: return "stopped at the expansion limit";
        case Status::memory_limit: return "stopped at the memory limit";
        case Status::cancelled: return "cancelled";
    }
    return {};
}

}  // namespace sokoscope
