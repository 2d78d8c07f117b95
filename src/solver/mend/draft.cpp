#include "solver/mend/draft.h"

namespace sokoscope::solver {

Draft::Draft(ByWay<Line> lines, Gap& gap) : lines_(std::move(lines)), gap_(&gap) {
    auto partner = lines_.backward.end().boxes.begin();
    for (const Cell box : lines_.forward.end().boxes) {
        couples_.push_back({box, *partner});
        ++partner;
    }
    for (Couple& couple : couples_) {
        gap_->settle(couples_, couple);
    }
}

int Draft::gap() const {
    int sum = 0;
    for (const Couple couple : couples_) {
        sum += gap_->of(couple);
    }
    return sum;
}

bool Draft::is_whole() const {
    const Situation& front = lines_.forward.end();
    const Situation& back = lines_.backward.end();
    return front.boxes == back.boxes && front.reach.meets(back.reach);
}

// Any new box takes the place of any that has gone; trades then sort them out.
Bitboard Draft::recouple(Way way, const Bitboard& before) {
    const Bitboard gone = before - lines_[way].end().boxes;
    const Bitboard come = lines_[way].end().boxes - before;
    std::vector<Couple*> changed;
    auto box = come.begin();
    for (Couple& couple : couples_) {
        if (gone.has(couple[way])) {
            couple[way] = *box;
            ++box;
            changed.push_back(&couple);
        }
    }
    for (Couple* couple : changed) {
        gap_->settle(couples_, *couple);
    }
    return gone | come;
}

void Draft::blame(Cell cell) {
    for (Couple& couple : couples_) {
        if ((couple.forward == cell) != (couple.backward == cell)) {
            gap_->widen(couple);
            gap_->settle(couples_, couple);
        }
    }
}

}  // namespace sokoscope::solver
