#pragma once

#include "solver/engines/engine.h"
#include "solver/guide/assignment.h"
#include "solver/store/bucket_queue.h"

namespace sokoscope::solver {

// A* over single shoves, from either end of the level. By pushes a state has the player's region;
// by moves it has the player's cell, and a shove costs the walk to it as well.
class OptimalSearch : public Engine {
public:
    OptimalSearch(Workshop& workshop, Way way, Metric metric);

    std::string_view name() const override;
    Outcome step() override;
    Path solution() const override;

private:
    struct Node {
        StateId parent = no_state;
        int cost = 0;
    };
    // The estimate of the whole solution, then of the part still to go.
    using Priority = std::pair<int, int>;

    void add_roots();
    bool is_finished(const State& state, const Situation& situation) const;
    void expand(StateId id, const State& state, const Situation& situation, int least_total);
    void add(const CellSet& boxes, Cell player, Node node, int bound);

    Workshop& workshop_;
    const Maze& maze_;
    Meter& meter_;
    Way way_;
    bool by_moves_;
    Bearing& bearing_;
    Assignment assignment_;
    StateTable states_;
    Records<Node> nodes_;
    BucketQueue<Priority, StateId> open_;
    std::vector<int> walks_;
    StateId last_ = no_state;
};

}  // namespace sokoscope::solver
