#pragma once

#include <cstdint>
#include <random>

namespace sokoscope {

// The standard fixes what its engines give, but leaves distributions and std::shuffle to each
// library. So that a seed means the same everywhere, only the engine is used.
class SeededRandom {
public:
    explicit SeededRandom(std::uint64_t seed) : engine_(seed) {}

    // From 0 to bound - 1.
    int below(int bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }

private:
    std::mt19937_64 engine_;
};

}  // namespace sokoscope
