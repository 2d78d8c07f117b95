#pragma once

#include <vector>

#include "solver/board/move_generator.h"

namespace sokoscope::solver {

// One thing for the forward line and one for the backward line.
template <typename Thing>
struct ByWay {
    Thing& operator[](Way way) { return things[static_cast<std::size_t>(way)]; }
    const Thing& operator[](Way way) const { return things[static_cast<std::size_t>(way)]; }

    std::array<Thing, 2> things;
};

// A box of the forward line, and the box of the backward line that it is to meet.
using Couple = ByWay<Cell>;

// How far two positions are apart: their boxes in couples, and the pushes that each couple needs.
class Gap {
public:
    Gap(const Maze& maze, Meter& meter);

    // By cell, the gap from a box that moves that way to its partner.
    const std::uint16_t* to(Cell partner, Way way) {
        auto& gaps = gaps_[way][partner];
        if (gaps.empty()) {
            measure(partner, way);
        }
        return gaps.data();
    }
    int of(Couple couple) { return to(couple[Way::pull], Way::push)[couple[Way::push]]; }
    int of(std::span<const Couple> couples);

    // Lets the couple of the box on that cell trade partners, for as long as that saves something.
    void settle(std::span<Couple> couples, std::size_t which);

    // A couple that will not close is farther apart than it looks.
    void widen(Couple couple, int by) {
        for (const Way way : {Way::push, Way::pull}) {
            to(couple[reverse(way)], way);
            gaps_[way][couple[reverse(way)]][couple[way]] += by;
        }
    }

private:
    void measure(Cell partner, Way way);

    const Maze& maze_;
    Meter& meter_;
    Obstacles walls_;
    ByWay<std::vector<std::pmr::vector<std::uint16_t>>> gaps_;
};

}  // namespace sokoscope::solver
