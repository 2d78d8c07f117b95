#pragma once

#include "solver/engines/engine.h"
#include "solver/guide/assignment.h"
#include "solver/store/bucket_queue.h"

namespace sokoscope::solver {

// Best-first search over single pushes or pulls. It knows little but is fast, which suits small,
// cramped levels. It skips no position, so it can also prove a level unsolvable.
class GreedySearch : public Engine {
public:
    GreedySearch(ThreadContext& context, SearchDirection direction);

    std::string_view name() const override;
    EngineKind kind() const override { return EngineKind::best_first; }
    Outcome step() override;
    Path solution() const override { return *context_.transpositions().solution(); }

private:
    struct Node {
        StoredStateId state;
        int depth;
    };

    void expand(Node node, const Situation& situation);
    void add(const Situation& situation, Node parent, int bound);

    ThreadContext& context_;
    Meter& meter_;
    SearchDirection direction_;
    DirectionTables& tables_;
    Assignment assignment_;
    Visits visits_;
    BucketQueue<int, Node> open_;
};

}  // namespace sokoscope::solver
