#pragma once

#include "solver/board/move_generator.h"
#include "solver/store/bucket_queue.h"
#include "solver/store/state_table.h"

namespace sokoscope::solver {

// From a route of the level to pushes of its maze, and back by the shortest walks.
std::vector<Shove> shoves_along(const Maze& maze, const Level& level, const Route& route);
Route route_along(const Maze& maze, const Level& level, std::span<const Shove> shoves);

// How far from a solution to look.
struct Radius {
    int boxes = 1;  // How many may stand elsewhere than at some stage of the solution,
    int slack = 0;  // and how many moves, or pushes, later than the solution came to that stage.
};

// Dijkstra's search among the positions near a solution, after the vicinity search of YASS's
// optimiser. The solution's own stages are entered first, each the parent of the next. So the
// parents lead from a goal to the start at every moment, and a search cut short keeps its gains.
class Vicinity {
public:
    // Ties in the metric go by the other count.
    Vicinity(const MoveGenerator& generator, std::span<const Shove> solution, Metric metric,
             Radius radius, Meter& meter);

    void search();

    // Never longer than the solution that was given.
    std::vector<Shove> best() const;

    // After a whole search: whether the radius kept nothing out, so that best() is an optimum.
    bool saw_everything() const { return !kept_out_; }
    std::size_t positions() const { return nodes_.size(); }

private:
    using Length = std::pair<int, int>;  // By the metric, and by the other count.
    struct Node {
        Length length;
        StoredStateId parent = no_state;
        Shove push;
    };
    struct NearStage {
        std::size_t stage;
        int strays;  // Boxes that stand where that stage has none.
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

    // By stage, which is the number of pushes that the solution has made.
    Records<Word> boxes_at_;
    std::vector<int> due_at_;

    StateTable table_;  // Of positions just after a push.
    Records<Node> nodes_;
    std::vector<std::size_t> last_stage_of_;  // By node, for the first ones: the solution's own.
    BucketQueue<Length, StoredStateId> open_;
    StoredStateId goal_ = no_state;
    int lead_ = 0;  // Over the solution: the most that has been saved on the way to a stage.
    bool kept_out_ = false;

    std::vector<int> steps_;
    std::vector<NearStage> near_;
};

}  // namespace sokoscope::solver
