#pragma once

#include "solver/board/symmetry.h"
#include "solver/engines/engine.h"
#include "solver/guide/assignment.h"
#include "solver/store/bucket_queue.h"

namespace sokoscope::solver {

// The cheapest solution found so far, given by the states where its two halves meet.
struct Meeting {
    struct End {
        StoredStateId state = no_state;
        int turn = 0;  // The symmetry that fits this half to the other.
    };

    int cost = unreachable;
    End forward;
    End backward;
};

// The forward or the backward half of an optimal search. Each edge is one push or pull.
//
// When pushes are counted, a state holds the player's region. When moves are counted, it holds the
// player's cell, and an edge also costs the walk before the push. That makes many more states, so
// in a symmetric level a state and its mirror images are then stored only once.
class HalfSearch {
public:
    HalfSearch(ThreadContext& context, SearchDirection direction, Metric metric, Meeting& best);

    // Starts the search. `opposite` is the other half, or null if there is none. `alone` says that
    // only one half will be expanded.
    void open(HalfSearch* opposite, bool alone);

    std::size_t open_count() const { return open_.size(); }
    // Add this up over both halves and divide by two. No solution that is still to be found costs
    // less than that.
    int least_priority() const { return open_.least_key().first; }
    void expand_next();

    // The path from that state back to the end of the level where this half began.
    Path path_from(Meeting::End end) const;

private:
    struct Node {
        StoredStateId parent = no_state;
        int cost = 0;
        std::uint8_t turn = 0;  // The symmetry applied to the parent's successor.
    };
    // Lower bounds on the pushes to the far end of the level, and back to the end where this began.
    struct Bounds {
        int ahead = 0;
        int behind = 0;
    };

    std::optional<Bounds> bounds_of(const Bitboard& boxes, Cell player);
    void expand(StoredStateId id, const StoredState& state, const Situation& situation);
    void add_successor(StoredStateId id, const Bitboard& boxes, BoxMove box_move);
    StoredStateId add(const Bitboard& boxes, Cell player, Node node, Bounds bounds);
    void look_across(const Bitboard& boxes, Cell player, StoredStateId own, int cost);

    ThreadContext& context_;
    const Maze& maze_;
    Meter& meter_;
    SearchDirection direction_;
    bool by_moves_;
    std::vector<Symmetry> symmetries_;
    Meeting& best_;
    DirectionTables& tables_;
    HalfSearch* opposite_ = nullptr;
    Assignment ahead_;
    std::optional<Assignment> behind_;
    StateTable states_;
    Records<Node> nodes_;
    // Ordered by priority, then by the bound ahead. A value is a state, and the cost that it had
    // when it was queued.
    BucketQueue<std::pair<int, int>, std::pair<StoredStateId, int>> open_;
    std::vector<int> walks_;
};

}  // namespace sokoscope::solver
