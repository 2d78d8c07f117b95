#include "solver/engines/delivery.h"

namespace sokoscope::solver {

Delivery::Delivery(ThreadContext& context)
    : context_(context),
      tables_(context.tables(SearchDirection::forward)),
      macro_moves_(tables_.generator, context.meter()),
      situation_(context.maze().start()),
      state_(context.transpositions().add(situation_, SearchDirection::forward, no_state)) {
    macro_moves_.set(situation_);
}

Outcome Delivery::step() {
    if (context_.transpositions().solution()) {
        return Outcome::solved;
    }
    if (!round_.empty()) {
        delivered_ = deliver(round_.back()) || delivered_;
        round_.pop_back();
        return Outcome::searching;
    }
    if (!delivered_) {
        if (macro_moves_per_box_ > context_.maze().cell_count()) {
            return Outcome::gave_up;
        }
        macro_moves_per_box_ *= 4;
    }
    delivered_ = false;
    for (const Cell box : situation_.boxes - tables_.generator.targets()) {
        round_.push_back(box);
    }
    return Outcome::searching;
}

bool Delivery::deliver(Cell box) {
    const Bitboard& goals = tables_.generator.targets();
    for (const MacroMove& macro_move : macro_moves_.of(box, macro_moves_per_box_)) {
        if (!goals.has(macro_move.to) || macro_move.regions > macro_moves_.regions()) {
            continue;
        }
        const Situation next =
            context_.maze().after(situation_, box, macro_move.to, macro_move.side);
        if (tables_.pruner.broken_rule(next, macro_move.to) == nullptr) {
            situation_ = next;
            state_ = context_.transpositions().add(situation_, SearchDirection::forward, state_);
            ++context_.meter().counters().visited;
            context_.meter().count_expansion();
            context_.show(SearchDirection::forward, situation_);
            context_.best_try().offer(state_, situation_.boxes, macro_move.regions);
            macro_moves_.set(situation_);
            return true;
        }
    }
    return false;
}

}  // namespace sokoscope::solver
