#pragma once

#include "solver/board/move_generator.h"
#include "solver/store/bucket_queue.h"
#include "solver/store/state_table.h"

namespace sokoscope::solver {

// How far from a solution to search. A stage is the position after some number of its pushes.
struct Radius {
    int boxes = 1;  // How many boxes may be in other places than they are at some stage.
    int slack = 0;  // How many more moves, or pushes, a position may need than that stage did.
};

// Dijkstra's search among the positions near a solution. The idea is the vicinity search of the
// optimiser in YASS. The solution's own stages are stored first, each as the parent of the next. So
// at every moment the parents lead from a goal back to the start, and a search that is stopped
// early keeps what it has gained.
class Vicinity {
public:
    // If two paths tie in the metric, the other count decides.
    Vicinity(const MoveGenerator& generator, std::span<const BoxMove> solution, Metric metric,
             Radius radius, Meter& meter);

    void search();

    // Never longer than the solution that was given.
    std::vector<BoxMove> best() const;

    // True if the search ran to its end and the radius excluded nothing. Then best() is optimal.
    bool saw_everything() const { return !kept_out_; }
    std::size_t positions() const { return nodes_.size(); }

private:
    using Length = std::pair<int, int>;  // By the metric, and by the other count.
    struct Node {
        Length length;
        StoredStateId parent = no_state;
        BoxMove push;
    };
    struct NearStage {
        std::size_t stage;
        int differences;  // Boxes that stand where that stage has none.
    };

    Length longer_by_push(Length length, int walk) const;
    StoredStateId arrive(const Bitboard& boxes, Cell player, const Node& node);
    void expand(StoredStateId id);
    void find_near_stages(const Bitboard& boxes, int length);
    bool is_near(Cell from, Cell to, int length) const;

    const MoveGenerator& generator_;
    const Maze& maze_;
    Metric metric_;
    Radius radius_;
    Meter& meter_;

    // These three have an entry for each stage. A run is a sequence of pushes of one box.
    Records<Word> boxes_at_;
    std::vector<int> due_at_;
    std::vector<std::size_t> run_at_;          // The run that leads to the stage.
    std::vector<std::size_t> first_stage_of_;  // By run.

    StateTable table_;  // Of positions just after a push.
    Records<Node> nodes_;
    std::vector<std::size_t> last_stage_of_;  // Only for the solution's own nodes.
    BucketQueue<Length, StoredStateId> open_;
    StoredStateId goal_ = no_state;
    int saved_ = 0;  // The most that any path has saved on its way to a stage.
    bool kept_out_ = false;

    std::vector<int> steps_;
    std::vector<NearStage> near_;
};

}  // namespace sokoscope::solver
