#pragma once

#include "solver/board/maze.h"

namespace sokoscope::solver {

inline constexpr std::array both_ways{Way::push, Way::pull};

// One thing for the forward line and one for the backward line.
template <typename Thing>
struct ByWay {
    Thing& operator[](Way way) { return way == Way::push ? forward : backward; }
    const Thing& operator[](Way way) const { return way == Way::push ? forward : backward; }

    Thing forward;
    Thing backward;
};

}  // namespace sokoscope::solver
