#include "model/background_solver.h"

#include <algorithm>
#include <utility>

#include "host/machine.h"

namespace sokoscope {
namespace {

std::size_t memory_for_background() {
    return default_memory_limit() / 2;
}

}  // namespace

int solver_team_size() {
    constexpr int largest_team = 4;
    constexpr std::size_t least_bytes_for_a_seat = std::size_t{128} << 20;
    // The window has little to do while it waits, so it gets a core of its own only if there are
    // many.
    const int cores = core_count() > 2 ? core_count() - 1 : core_count();
    const auto seats_in_memory = static_cast<int>(memory_for_background() / least_bytes_for_a_seat);
    return std::clamp(std::min(cores, seats_in_memory), 1, largest_team);
}

SolveOptions background_options(std::stop_token stop, Seat seat) {
    return {.limits = {.memory_bytes = memory_for_background() / seat.count},
            .seat = seat,
            .stop = std::move(stop)};
}

SolveResult SolveRequest::run(const std::stop_token& stop) const {
    SolveOptions options = background_options(stop, seat);
    options.aim = aim;
    options.limits.seconds = seconds;
    return solve(level, options);
}

}  // namespace sokoscope
