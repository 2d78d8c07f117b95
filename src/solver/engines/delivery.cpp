#include "solver/engines/delivery.h"

namespace sokoscope::solver {

Delivery::Delivery(Workshop& workshop)
    : workshop_(workshop),
      bearing_(workshop.bearing(Way::push)),
      journeys_(bearing_.course, workshop.meter()),
      situation_(workshop.maze().start()),
      state_(workshop.trails().add(situation_, Way::push, no_state)) {
    journeys_.set(situation_);
}

Outcome Delivery::step() {
    if (workshop_.trails().solution()) {
        return Outcome::solved;
    }
    if (!round_.empty()) {
        delivered_ = deliver(round_.back()) || delivered_;
        round_.pop_back();
        return Outcome::searching;
    }
    if (!delivered_) {
        if (journeys_per_box_ > workshop_.maze().cell_count()) {
            return Outcome::gave_up;
        }
        journeys_per_box_ *= 4;
    }
    delivered_ = false;
    for (const Cell box : situation_.boxes - bearing_.course.targets()) {
        round_.push_back(box);
    }
    return Outcome::searching;
}

bool Delivery::deliver(Cell box) {
    const CellSet& goals = bearing_.course.targets();
    for (const Journey& journey : journeys_.of(box, journeys_per_box_)) {
        if (!goals.has(journey.to) || journey.regions > journeys_.regions()) {
            continue;
        }
        const Situation next = workshop_.maze().after(situation_, box, journey.to, journey.side);
        if (bearing_.pruner.broken_rule(next, journey.to) == nullptr) {
            situation_ = next;
            state_ = workshop_.trails().add(situation_, Way::push, state_);
            ++workshop_.meter().counters().visited;
            workshop_.meter().count_expansion();
            workshop_.show(situation_, (situation_.boxes & goals).count());
            journeys_.set(situation_);
            return true;
        }
    }
    return false;
}

}  // namespace sokoscope::solver
