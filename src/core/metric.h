#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/replay.h"
#include "core/words.h"

namespace sokoscope {

// What one edge of the state graph is, and so what "shortest" counts.
enum class Metric : std::uint8_t { moves, pushes };

constexpr std::string_view name_of(Metric metric) {
    return metric == Metric::moves ? "moves" : "pushes";
}

constexpr int length_of(const Replay& played, Metric metric) {
    return metric == Metric::moves ? played.moves : played.pushes;
}

// "1 move", "12 pushes".
inline std::string counted(std::uint64_t edges, Metric metric) {
    return counted(edges, metric == Metric::moves ? "move" : "push", name_of(metric));
}

}  // namespace sokoscope
