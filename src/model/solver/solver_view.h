#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sokoscope {

// The ways to look at the strong solver, and their names in links and lessons.
enum class SolverView : std::uint8_t {
    plan,
    features,
    ends,
    patches,
    insertion,
    deadlocks,
    result
};
inline constexpr std::array<std::string_view, 7> solver_view_names{
    "plan", "features", "ends", "patches", "insertion", "deadlocks", "result"};

}  // namespace sokoscope
