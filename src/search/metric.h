#pragma once

#include <cstdint>
#include <string_view>

namespace sokoscope {

// What one edge of the state graph is, and so what "shortest" counts.
enum class Metric : std::uint8_t { moves, pushes };

constexpr std::string_view name_of(Metric metric) {
    return metric == Metric::moves ? "moves" : "pushes";
}

}  // namespace sokoscope
