#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sokoscope {

using Clock = std::chrono::steady_clock;

// Half the machine's memory, 4,096 MiB at most.
std::size_t default_memory_limit();

// When a search gives up.
struct Limits {
    std::optional<double> seconds;
    std::optional<std::uint64_t> expansions;
    std::size_t memory_bytes = default_memory_limit();

    // With no more memory than three quarters of what there is.
    Limits within_this_machine() const;

    // From 0 to 1, of the nearest limit: nobody knows how much of a search itself is left.
    double share_used(double seconds_spent, std::uint64_t expanded, std::size_t bytes_held) const;
};

// How a search stands. Only `solved` and `unsolvable` are verdicts; the rest claim nothing.
enum class Status : std::uint8_t {
    running,
    solved,
    unsolvable,
    time_limit,
    expansion_limit,
    memory_limit,
    cancelled,
};

constexpr bool is_verdict(Status status) {
    return status == Status::solved || status == Status::unsolvable;
}

// "solved", "stopped at the memory limit" and so on.
std::string_view describe(Status status);

}  // namespace sokoscope
