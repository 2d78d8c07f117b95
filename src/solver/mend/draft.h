#pragma once

#include "solver/mend/gap.h"
#include "solver/mend/line.h"

namespace sokoscope::solver {

// A solution with its middle missing: a line from each end, and their boxes in couples.
class Draft {
public:
    Draft(ByWay<Line> lines, Gap& gap);

    const Line& line(Way way) const { return lines_[way]; }
    std::size_t length() const { return lines_.forward.length() + lines_.backward.length(); }
    std::span<const Couple> couples() const { return couples_; }
    int gap() const;
    bool is_whole() const;

    // Lets a function change one line. Returns the cells that gained or lost a box.
    Bitboard change(Way way, const auto& edit) {
        const Bitboard before = lines_[way].end().boxes;
        edit(lines_[way]);
        return recouple(way, before);
    }
    // Widens the gap of any open couple with a box on the cell.
    void blame(Cell cell);

private:
    Bitboard recouple(Way way, const Bitboard& before);

    ByWay<Line> lines_;
    Gap* gap_;
    std::vector<Couple> couples_;
};

}  // namespace sokoscope::solver
