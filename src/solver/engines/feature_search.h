#pragma once

#include "solver/engines/advisors.h"
#include "solver/engines/engine.h"
#include "solver/guide/focus.h"
#include "solver/store/feature_queue.h"

namespace sokoscope::solver {

// Feature-space search (FESS, by Shoham and Schaeffer) over macro moves. Every move has a weight. A
// move that an advisor recommends has the weight of its parent, and any other move has more. In its
// turn, each feature cell plays its lightest move.
//
// The search keeps only the better moves of each position, so it never proves a level unsolvable.
class FeatureSearch {
public:
    // It starts from its own end of the level, or from `root` if that is given. The root must have
    // been reached before in the same direction.
    FeatureSearch(ThreadContext& context, SearchDirection direction, const Heuristic& heuristic,
                  std::uint64_t seed, const std::optional<Situation>& root = {});

    SearchDirection direction() const { return direction_; }

    // Plays one move. Returns false when none is left.
    bool step();

    // The position with the lowest score, unless it has been found dead.
    std::optional<Situation> best();
    // Runs a slow deadlock test on the best position. If that is dead, drops it and returns true.
    bool refute_best(std::size_t most_states);
    Work last_progress() const { return last_progress_; }

private:
    struct Move {
        std::int64_t score = 0;
        Cell from = 0;
        Cell to = 0;
        std::uint8_t side = 0;
        std::uint8_t weight = 0;
    };
    struct Node {
        StoredStateId state = no_state;
        int weight = 0;
        // A node stays in the feature cell of the best position on its path. Otherwise a move that
        // makes things worse would get a new cell, and so a turn of its own.
        FeatureQueue::FeatureCell feature_cell = 0;
        Observer::Trail trail = 0;
        std::int64_t best_score = INT64_MAX;
        std::size_t known_patterns = 0;
        std::size_t next_move = 0;
        std::size_t end_move = 0;
    };

    bool is_put_off(const FeatureQueue::Ticket& ticket);
    bool is_viable(const Situation& situation, std::optional<Cell> moved);
    void visit(const Situation& situation, Node node, std::optional<Cell> moved);
    void find_candidates(const Situation& situation, int steps_left, Cell moved);
    void keep_best_moves(Node& node);
    std::uint64_t feature_cell_key(const Features& features) const;
    std::optional<Trip> advice_at(const Node& node, const Situation& situation) const;
    void queue_next_move(std::uint32_t index);

    ThreadContext& context_;
    const Maze& maze_;
    Meter& meter_;
    SearchDirection direction_;
    DirectionTables& tables_;
    Heuristic heuristic_;
    std::uint64_t seed_;
    MacroMoveFinder macro_moves_;
    Appraiser appraiser_;
    Focus focus_;
    Advisors advisors_;
    Visits visits_;
    Records<Node> nodes_;
    Records<Move> moves_;
    FeatureQueue queue_;
    std::pmr::vector<Candidate> candidates_;
    std::pmr::vector<Move> ranked_;
    // Each position that was the best so far, with its score.
    std::pmr::vector<std::pair<std::int64_t, StoredStateId>> records_;
    Work last_progress_ = 0;
    Tallies plays_;
};

}  // namespace sokoscope::solver
