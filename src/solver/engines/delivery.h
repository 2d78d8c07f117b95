#pragma once

#include "solver/board/macro_moves.h"
#include "solver/engines/engine.h"

namespace sokoscope::solver {

// Takes one box after another to a free goal nearby, and never undoes a move. That is enough for a
// large, open level, where the other engines lose their time comparing thousands of equally good
// moves. When it is stuck it gives up, which proves nothing.
class Delivery : public Engine {
public:
    explicit Delivery(ThreadContext& context);

    std::string_view name() const override { return "direct delivery"; }
    Outcome step() override;
    Path solution() const override { return *context_.transpositions().solution(); }

private:
    bool deliver(Cell box);

    ThreadContext& context_;
    DirectionTables& tables_;
    MacroMoveFinder macro_moves_;
    Situation situation_;
    StoredStateId state_;
    std::vector<Cell> round_;       // The boxes that have not been tried in this round.
    int macro_moves_per_box_ = 16;  // How far to look. It grows when a round delivers nothing.
    bool delivered_ = true;         // In this round.
};

}  // namespace sokoscope::solver
