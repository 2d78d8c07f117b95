#pragma once

#include <map>
#include <unordered_map>

#include "solver/engines/engine.h"
#include "solver/guide/assignment.h"
#include "solver/store/bucket_queue.h"

namespace sokoscope::solver {

// The least cost among boxes of different weight: A* from the start, over pushes that each cost the
// walk to them as well. It is not known which box ends on which goal, so nothing searches backward.
class CheapestSearch : public Engine {
public:
    explicit CheapestSearch(ThreadContext& context);

    std::string_view name() const override { return "A* search"; }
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
    WayTables& tables_;
    Assignment assignment_;
    StateTable states_;
    Records<Node> nodes_;
    std::pmr::map<Weights, std::uint32_t> weight_orders_;
    std::pmr::unordered_map<std::uint64_t, NodeId> node_of_;  // By state and order of weights.
    std::pmr::map<std::pair<const int*, int>, std::pmr::vector<int>> scaled_rows_;
    // By g + h, then by h. A value is a node and its cost when it was queued.
    BucketQueue<std::pair<int, int>, std::pair<NodeId, int>> open_;
    NodeId goal_ = no_state;
    std::vector<int> walks_;
    std::vector<const int*> rows_;
};

}  // namespace sokoscope::solver
