#pragma once

#include <map>
#include <unordered_map>

#include "solver/engines/engine.h"
#include "solver/guide/assignment.h"
#include "solver/store/bucket_queue.h"

namespace sokoscope::solver {

// Finds the cheapest solution when the boxes have different weights. It is A* over pushes, and each
// push also costs the walk before it. It cannot search backward, because it is not known which box
// ends on which goal.
class CheapestSearch : public Engine {
public:
    explicit CheapestSearch(ThreadContext& context);

    std::string_view name() const override { return "A* search"; }
    EngineKind kind() const override { return EngineKind::optimal; }
    Outcome step() override;
    Path solution() const override;

private:
    using Weights = std::pmr::vector<BoxWeight>;  // In the order of the boxes.
    using NodeId = std::uint32_t;

    struct Node {
        StoredStateId state = no_state;
        const Weights* weights = nullptr;
        NodeId parent = no_state;
        int cost = 0;
    };

    void expand(NodeId id, const StoredState& state, const Situation& situation);
    void add(const Bitboard& boxes, Cell player, const Weights& weights, NodeId parent, int cost);
    int bound(const Bitboard& boxes, Cell player, const Weights& weights);

    ThreadContext& context_;
    const Maze& maze_;
    Meter& meter_;
    DirectionTables& tables_;
    Assignment assignment_;
    StateTable states_;
    Records<Node> nodes_;
    std::pmr::map<Weights, std::uint32_t> weight_orders_;
    std::pmr::unordered_map<std::uint64_t, NodeId> node_of_;  // By state and order of weights.
    std::pmr::map<std::pair<const int*, int>, std::pmr::vector<int>> scaled_rows_;
    // Ordered by g + h, then by h. A value is a node, and the cost that it had when it was queued.
    BucketQueue<std::pair<int, int>, std::pair<NodeId, int>> open_;
    NodeId goal_ = no_state;
    std::vector<int> walks_;
    std::vector<const int*> rows_;
};

}  // namespace sokoscope::solver
