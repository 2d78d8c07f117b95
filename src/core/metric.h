#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/replay.h"
#include "core/words.h"

namespace sokoscope {

// Says what one edge of the state graph is, and so what "shortest" means. With `cost`, an edge is
// one step, as with `moves`. But a push also costs the weight of the box, and so boxes of different
// weights are told apart.
enum class Metric : std::uint8_t { moves, pushes, cost };

constexpr std::string_view name_of(Metric metric) {
    return metric == Metric::moves ? "moves" : metric == Metric::pushes ? "pushes" : "cost";
}

constexpr int length_of(const Replay& played, Metric metric) {
    return metric == Metric::moves    ? played.moves
           : metric == Metric::pushes ? played.pushes
                                      : static_cast<int>(played.cost);
}

// "1 move", "12 pushes", "cost 63".
inline std::string counted(std::uint64_t edges, Metric metric) {
    if (metric == Metric::cost) {
        return "cost " + with_commas(edges);
    }
    return counted(edges, metric == Metric::moves ? "move" : "push", name_of(metric));
}

}  // namespace sokoscope
