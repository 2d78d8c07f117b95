#include "solver/local_search/partial_solution.h"

namespace sokoscope::solver {

PartialSolution::PartialSolution(const ByDirection<HalfSolution>& halves, PairCosts& pair_costs)
    : halves_(halves), pair_costs_(&pair_costs) {
    auto partner = halves_.backward.end().boxes.begin();
    for (const Cell box : halves_.forward.end().boxes) {
        pairs_.push_back({box, *partner});
        ++partner;
    }
    for (BoxPair& pair : pairs_) {
        pair_costs_->swap_partners(pairs_, pair);
    }
}

int PartialSolution::cost() const {
    int sum = 0;
    for (const BoxPair pair : pairs_) {
        sum += pair_costs_->of(pair);
    }
    return sum;
}

bool PartialSolution::is_complete() const {
    const Situation& forward = halves_.forward.end();
    const Situation& backward = halves_.backward.end();
    return forward.boxes == backward.boxes && forward.reach.meets(backward.reach);
}

// Each box that has moved takes the place of any box that has gone from a pair. Swapping partners
// then improves the pairs.
Bitboard PartialSolution::pair_up_again(SearchDirection direction, const Bitboard& before) {
    const Bitboard gone = before - halves_[direction].end().boxes;
    const Bitboard come = halves_[direction].end().boxes - before;
    std::vector<BoxPair*> changed;
    auto box = come.begin();
    for (BoxPair& pair : pairs_) {
        if (gone.has(pair[direction])) {
            pair[direction] = *box;
            ++box;
            changed.push_back(&pair);
        }
    }
    for (BoxPair* pair : changed) {
        pair_costs_->swap_partners(pairs_, *pair);
    }
    return gone | come;
}

void PartialSolution::penalise_pairs_at(Cell cell) {
    for (BoxPair& pair : pairs_) {
        if ((pair.forward == cell) != (pair.backward == cell)) {
            pair_costs_->penalise(pair);
            pair_costs_->swap_partners(pairs_, pair);
        }
    }
}

}  // namespace sokoscope::solver
