#pragma once

#include "solver/board/macro_moves.h"
#include "solver/engines/engine.h"

namespace sokoscope::solver {

// Takes one box after another to a free goal nearby, and never goes back. That is enough for a
// large, open level, where the other engines spend all their time on weighing thousands of equally
// good moves. When it is stuck it gives up, which proves nothing.
class Delivery : public Engine {
public:
    explicit Delivery(ThreadContext& context);

    std::string_view name() const override { return "direct delivery"; }
    Outcome step() override;
    Path solution() const override { return *context_.trails().solution(); }

private:
    bool deliver(Cell box);

    ThreadContext& context_;
    WayTables& tables_;
    MacroMoveFinder macro_moves_;
    Situation situation_;
    StoredStateId state_;
    std::vector<Cell> round_;  // The boxes still to try before looking further afield.
    int macro_moves_per_box_ = 16;
    bool delivered_ = true;  // In this round.
};

}  // namespace sokoscope::solver
