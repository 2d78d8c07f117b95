#pragma once

#include "solver/board/macro_moves.h"
#include "solver/guide/packing_plan.h"
#include "solver/guide/pairing.h"
#include "solver/store/feature_queue.h"
#include "solver/store/state_table.h"

namespace sokoscope::solver {

// Finds an order in which to fill the goals, by emptying them. It pulls boxes off the solved board.
// When a box reaches a cell where some box starts, it leaves the game, and that cell is used up.
// When no box can leave, one is parked somewhere. Read backward, these moves are the plan.
//
// For a backward search, the goals and the starting cells swap roles.
class Planner {
public:
    struct Settings {
        // Starting cells nearer than this to a goal are used last. A box there would be in the way.
        int margin = 3;
        // With seed 0, the box nearest to an exit is taken out first. Other seeds shuffle the
        // order.
        std::uint64_t seed = 0;
        // Whether to park boxes as far from the goals as they can go, or as near.
        bool parks_far = true;
    };

    Planner(const MoveGenerator& generator, const DistanceTable& distances, const Bitboard& origins,
            std::span<const Cell> players, Settings settings, Meter& meter);

    // Searches until no box has left for that much work. Returns whether all the boxes have left.
    bool run(Work patience);
    // The boxes that could not be brought out come first.
    std::vector<Placement> steps() const;
    // The moves from which those steps are read, in the order in which they were made.
    std::vector<Trip> best_line() const;

private:
    struct Move {
        Cell from = 0;
        Cell to = 0;
        std::uint8_t side = 0;
        bool leaves = false;
        int weight = 0;
        std::int64_t score = 0;
    };
    struct Node {
        StoredStateId parent = no_state;
        Move move;
        FeatureQueue::FeatureCell feature_cell = 0;
        std::int64_t best_score = INT64_MAX;
        std::size_t next_move = 0;
        std::size_t end_move = 0;
    };

    void visit(const Situation& situation, Node node);
    void queue_next_move(StoredStateId id);
    Bitboard unused_starts(StoredStateId id) const;
    std::optional<Move> find_exit(const Situation& situation, const Bitboard& starts,
                                  Pairing& pairing);
    std::vector<Cell> exit_order(const Situation& situation, const Bitboard& exits);
    void add_parkings(const Situation& situation, std::int64_t score, int weight);
    std::int64_t score_of(int boxes, int packed, int regions, int barriers) const;

    const MoveGenerator& generator_;
    const Maze& maze_;
    const DistanceTable& distances_;
    Settings settings_;
    Meter& meter_;
    const Bitboard& origins_;
    MacroMoveFinder macro_moves_;
    std::vector<int> remoteness_;
    StateTable states_;
    Records<Node> nodes_;
    Records<Move> moves_;
    FeatureQueue queue_;
    std::vector<int> steps_to_exit_;
    std::pmr::vector<Move> parkings_;
    StoredStateId best_ = no_state;
    int fewest_boxes_ = unreachable;
    Work last_progress_ = 0;
};

}  // namespace sokoscope::solver
