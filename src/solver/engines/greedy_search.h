#pragma once

#include "solver/engines/engine.h"
#include "solver/guide/assignment.h"
#include "solver/store/round_robin_queue.h"

namespace sokoscope::solver {

// Best-first search over single pushes or pulls. It knows little but is fast, which suits small,
// cramped levels. It skips no position, so it can also prove a level unsolvable.
//
// With one queue, it would spend its time on combining the same few harmless moves in every way.
// So each box move has a queue of its own, for the positions that it has led to, and these queues
// take turns. A move that is seldom possible is then followed up at once, even if it looks bad.
class GreedySearch : public Engine {
public:
    GreedySearch(ThreadContext& context, SearchDirection direction);

    std::string_view name() const override;
    EngineKind kind() const override { return EngineKind::best_first; }
    Outcome step() override;
    Path solution() const override { return *context_.transpositions().solution(); }

private:
    bool is_jammed(const Situation& situation);
    void expand(StoredStateId state, const Situation& situation);
    void add(const Situation& situation, StoredStateId parent, int lane, int bound);

    ThreadContext& context_;
    Meter& meter_;
    SearchDirection direction_;
    DirectionTables& tables_;
    Assignment assignment_;
    Visits visits_;
    RoundRobinQueue open_;
    std::uint64_t positions_ = 0;
};

}  // namespace sokoscope::solver
