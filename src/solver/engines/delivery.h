#pragma once

#include "solver/board/journeys.h"
#include "solver/engines/engine.h"

namespace sokoscope::solver {

// Takes one box after another to a free goal nearby, and never goes back. That is enough for a
// large, open level, where the other engines spend all their time on weighing thousands of equally
// good moves. When it is stuck it gives up, which proves nothing.
class Delivery : public Engine {
public:
    explicit Delivery(Workshop& workshop);

    std::string_view name() const override { return "direct delivery"; }
    Outcome step() override;
    Path solution() const override { return *workshop_.trails().solution(); }

private:
    bool deliver(Cell box);

    Workshop& workshop_;
    Bearing& bearing_;
    JourneyFinder journeys_;
    Situation situation_;
    StateId state_;
    std::vector<Cell> round_;  // The boxes still to try before looking further afield.
    int journeys_per_box_ = 16;
    bool delivered_ = true;  // In this round.
};

}  // namespace sokoscope::solver
