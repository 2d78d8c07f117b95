#include "limits/limits.h"

#include <algorithm>
#include <cmath>

#include "host/machine.h"

namespace sokoscope {

std::size_t default_memory_limit() {
    constexpr std::uint64_t ceiling = std::uint64_t{4096} << 20;
    static const std::size_t limit = std::min<std::uint64_t>(physical_memory_bytes() / 2, ceiling);
    return limit;
}

Limits Limits::within_this_machine() const {
    return {seconds, expansions, std::min(memory_bytes, physical_memory_bytes() / 4 * 3)};
}

double Limits::share_used(double seconds_spent, std::uint64_t expanded,
                          std::size_t bytes_held) const {
    const auto share_of = [](auto used, auto limit) {
        return static_cast<double>(used) / std::max(static_cast<double>(limit), 1e-9);
    };
    return std::min(1.0, std::max({share_of(seconds_spent, seconds.value_or(HUGE_VAL)),
                                   share_of(expanded, expansions.value_or(UINT64_MAX)),
                                   share_of(bytes_held, memory_bytes)}));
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
