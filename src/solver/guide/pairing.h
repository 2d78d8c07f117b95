#pragma once

#include "solver/guide/distance_table.h"

namespace sokoscope::solver {

// Matches each box with a free target that it can reach. There are as many boxes as free targets.
class Pairing {
public:
    // `all_targets` are the table's columns.
    Pairing(const DistanceTable& table, const Bitboard& all_targets, const Bitboard& free_targets,
            const Situation& situation, Meter& meter);

    bool is_complete() const { return complete_; }
    // The targets that this box can take, so that every other box still gets one.
    Bitboard choices_of(Cell box);

private:
    struct Target {
        Cell cell;
        int column;
        int owner = -1;
    };

    bool reaches(int box, const Target& target) const;
    bool find_target(int box, std::vector<bool>& tried);

    const DistanceTable& table_;
    Meter& meter_;
    int word_count_;
    std::vector<Cell> boxes_;
    std::vector<const int*> rows_;
    std::vector<Target> targets_;
    bool complete_ = true;
};

}  // namespace sokoscope::solver
