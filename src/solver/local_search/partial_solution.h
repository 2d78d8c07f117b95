#pragma once

#include "solver/local_search/half_solution.h"
#include "solver/local_search/pair_costs.h"

namespace sokoscope::solver {

// A solution whose middle is missing. It has a forward half from the start, and a backward half
// from the solved board. Each box at the end of one half is paired with a box of the other.
class PartialSolution {
public:
    PartialSolution(const ByDirection<HalfSolution>& halves, PairCosts& pair_costs);

    const HalfSolution& half(SearchDirection direction) const { return halves_[direction]; }
    std::size_t length() const { return halves_.forward.length() + halves_.backward.length(); }
    std::span<const BoxPair> pairs() const { return pairs_; }
    int cost() const;
    bool is_complete() const;

    // Lets a function change one half. Returns the cells that gained or lost a box.
    Bitboard change(SearchDirection direction, const auto& edit) {
        const Bitboard before = halves_[direction].end().boxes;
        edit(halves_[direction]);
        return pair_up_again(direction, before);
    }
    // Raises the cost of each pair that has one box on the cell and the other box elsewhere.
    void penalise_pairs_at(Cell cell);

private:
    Bitboard pair_up_again(SearchDirection direction, const Bitboard& before);

    ByDirection<HalfSolution> halves_;
    PairCosts* pair_costs_;
    std::vector<BoxPair> pairs_;
};

}  // namespace sokoscope::solver
