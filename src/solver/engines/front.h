#pragma once

#include "solver/board/symmetry.h"
#include "solver/engines/engine.h"
#include "solver/guide/assignment.h"
#include "solver/store/bucket_queue.h"

namespace sokoscope::solver {

// The cheapest solution seen so far: where its two halves end.
struct Meeting {
    struct End {
        StoredStateId state = no_state;
        int turn = 0;  // The symmetry that fits this half to the other.
    };

    int cost = unreachable;
    End forward;
    End backward;
};

// One half of an optimal search, over single shoves. By pushes a state has the player's region.
// By moves it has the player's cell, and a shove costs the walk to it as well. Moves make for many
// more states, so there the images of a state in a symmetric level are stored as one.
class Front {
public:
    Front(ThreadContext& context, Way way, Metric metric, Meeting& best);

    // Starts the search; `opposite` is null if there is no other half. A front that will do all
    // the work is `alone`.
    void open(Front* opposite, bool alone);

    std::size_t open_count() const { return open_.size(); }
    // No solution not yet seen costs less than half the sum of this over the fronts.
    int least_priority() const { return open_.least_key().first; }
    void expand_next();

    // From that state back to this front's end of the level.
    Path path_from(Meeting::End end) const;

private:
    struct Node {
        StoredStateId parent = no_state;
        int cost = 0;
        std::uint8_t turn = 0;  // The symmetry applied to the parent's successor.
    };
    // Bounds on the shoves to the far end of the level, and back to this one.
    struct Bounds {
        int ahead = 0;
        int behind = 0;
    };

    std::optional<Bounds> bounds_of(const Bitboard& boxes, Cell player);
    void expand(StoredStateId id, const StoredState& state, const Situation& situation);
    void shove(StoredStateId id, const Bitboard& boxes, Shove shove);
    StoredStateId add(const Bitboard& boxes, Cell player, Node node, Bounds bounds);
    void look_across(const Bitboard& boxes, Cell player, StoredStateId own, int cost);

    ThreadContext& context_;
    const Maze& maze_;
    Meter& meter_;
    Way way_;
    bool by_moves_;
    std::vector<Symmetry> symmetries_;
    Meeting& best_;
    WayTables& tables_;
    Front* opposite_ = nullptr;
    Assignment ahead_;
    std::optional<Assignment> behind_;
    StateTable states_;
    Records<Node> nodes_;
    // By priority, then by the bound ahead. A value is a state and its cost when it was queued.
    BucketQueue<std::pair<int, int>, std::pair<StoredStateId, int>> open_;
    std::vector<int> walks_;
};

}  // namespace sokoscope::solver
