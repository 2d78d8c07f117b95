#pragma once

#include "solver/board/bitboard.h"

namespace sokoscope::solver {

// Random numbers that are the same with every compiler, unlike the standard distributions.
class Random {
public:
    explicit Random(std::uint64_t seed) : seed_(seed) {}

    std::uint64_t bits() { return mix(seed_, ++draws_); }
    int below(std::size_t bound) { return static_cast<int>(bits() % bound); }
    bool in_percent_of_cases(int percent) { return below(100) < percent; }

    Cell cell_of(const Bitboard& cells) {
        auto cell = cells.begin();
        for (int skipped = below(cells.count()); skipped > 0; --skipped) {
            ++cell;
        }
        return *cell;
    }

private:
    std::uint64_t seed_;
    std::uint64_t draws_ = 0;
};

}  // namespace sokoscope::solver
