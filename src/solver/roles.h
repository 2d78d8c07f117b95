#pragma once

#include <cstdint>

namespace sokoscope::solver {

// What the solver is working for.
enum class Phase : std::uint8_t { searching, proving, shortening };

// How an engine works, which decides how it is shown.
enum class EngineKind : std::uint8_t {
    best_first,
    feature_space,
    local_search,
    insertion,
    optimal,
    deadlock_proof,
    other,
};

}  // namespace sokoscope::solver
