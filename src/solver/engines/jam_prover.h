#pragma once

#include "solver/engines/engine.h"

namespace sokoscope::solver {

// Runs the jam search on the start position, with twice the effort each time. This is how a large
// position is proved lost, since no search could try all of its continuations.
class JamProver : public Engine {
public:
    explicit JamProver(ThreadContext& context) : context_(context) {}

    std::string_view name() const override { return "deadlock search"; }
    EngineKind kind() const override { return EngineKind::deadlock_proof; }
    Path solution() const override { return {}; }

    Outcome step() override {
        Pruner& pruner = context_.tables(SearchDirection::forward).pruner;
        most_states_ *= 2;
        switch (pruner.examine_closely(context_.maze().start(), most_states_)) {
            case SubsetSearch::Finding::dead: return Outcome::unsolvable;
            case SubsetSearch::Finding::won: return Outcome::gave_up;
            default: return Outcome::searching;
        }
    }

private:
    ThreadContext& context_;
    std::size_t most_states_ = 16;
};

}  // namespace sokoscope::solver
