#pragma once

#include <vector>

#include "solver/board/move_generator.h"
#include "solver/mend/by_way.h"

namespace sokoscope::solver {

// A box of the forward line, and the box of the backward line that it is to meet.
using Couple = ByWay<Cell>;

// How far apart the two boxes of a couple are: at first by the pushes that a lone box needs, and
// then by experience too.
class Gap {
public:
    Gap(const Maze& maze, Meter& meter);

    // By cell, from a box that moves that way to its partner.
    std::span<const std::uint16_t> to(Cell partner, Way way) { return row(partner, way); }
    int of(Couple couple) { return row(couple.backward, Way::push)[couple.forward]; }

    // A couple that will not close is farther apart than it looks.
    void widen(Couple couple);
    void forget();

    // Has one couple trade partners with others, and those in turn, while that narrows their gaps.
    void settle(std::span<Couple> couples, Couple& changed);

private:
    using Row = std::pmr::vector<std::uint16_t>;

    Row& row(Cell partner, Way way) {
        Row& gaps = rows_[way][partner];
        if (gaps.empty()) {
            measure(partner, way);
        }
        return gaps;
    }
    void measure(Cell partner, Way way);
    void add(Couple couple, int amount);

    const Maze& maze_;
    Meter& meter_;
    Obstacles walls_;
    ByWay<std::pmr::vector<Row>> rows_;
    std::pmr::vector<Couple> widened_;
};

}  // namespace sokoscope::solver
