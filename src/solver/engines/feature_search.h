#pragma once

#include "solver/engines/advisors.h"
#include "solver/engines/engine.h"
#include "solver/store/feature_queue.h"

namespace sokoscope::solver {

// Feature-space search (FESS, by Shoham and Schaeffer) over whole macro moves. A move weighs as
// much as its parent, plus more unless an advisor picked it, and each feature cell plays its
// lightest move. It keeps only the better moves of a position, so it never proves a level
// unsolvable.
class FeatureSearch {
public:
    // It starts from its end of the level, or else from a root that is on the trails of its way.
    FeatureSearch(ThreadContext& context, Way way, const Heuristic& heuristic, std::uint64_t seed,
                  const std::optional<Situation>& root = {});

    Way way() const { return way_; }

    // Plays one move. Returns false when none is left.
    bool step();

    // The position with the lowest score, unless it has been found dead.
    std::optional<Situation> best();
    // Examines the best position closely. Returns whether it was dead, and so is best no longer.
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
        // A node stays in the feature cell of the best position on its path, so that making things
        // worse opens no new feature cells.
        FeatureQueue::FeatureCell feature_cell = 0;
        std::int64_t best_score = INT64_MAX;
        std::size_t known_patterns = 0;
        std::size_t next_move = 0;
        std::size_t end_move = 0;
    };

    bool is_put_off(const FeatureQueue::Ticket& ticket);
    bool is_viable(const Situation& situation, std::optional<Cell> moved);
    void visit(const Situation& situation, Node node, std::optional<Cell> moved);
    void find_candidates(const Situation& situation);
    void keep_best_moves(Node& node);
    std::uint64_t feature_cell_key(const Features& features) const;
    void queue_next_move(std::uint32_t index);

    ThreadContext& context_;
    const Maze& maze_;
    Meter& meter_;
    Way way_;
    WayTables& tables_;
    Heuristic heuristic_;
    std::uint64_t seed_;
    MacroMoveFinder macro_moves_;
    Appraiser appraiser_;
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
