#pragma once

#include <cstddef>

namespace sokoscope {

// Input past one of these is refused by name. The largest board is in core/grid.h.
inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20;  // Also after unpacking.
inline constexpr int max_nesting = 64;
inline constexpr std::size_t max_solution_moves = 10'000'000;

}  // namespace sokoscope
