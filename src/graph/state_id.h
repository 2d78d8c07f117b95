#pragma once

#include <cstdint>

namespace sokoscope {

// States are numbered in the order in which they are stored. The start is state 0.
using StateId = std::uint32_t;
inline constexpr StateId no_such_state = UINT32_MAX;

}  // namespace sokoscope
