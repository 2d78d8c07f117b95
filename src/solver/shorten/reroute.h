#pragma once

#include <unordered_map>

#include "solver/board/move_generator.h"
#include "solver/store/bucket_queue.h"
#include "solver/store/records.h"

namespace sokoscope::solver {

// The part that one box plays in a solution.
struct Itinerary {
    Cell start = 0;
    Cell end = 0;
    int pushes = 0;
    LoneBoxDistances to_end;
};

// A* for the fewest pushes of one or two boxes, while all the others make the same pushes in the
// same order as before. The two may swap their ends.
class Reroute {
public:
    // For a single box, give it twice.
    Reroute(const MoveGenerator& generator, std::span<const Shove> solution, const Itinerary& one,
            const Itinerary& other, Meter& meter);

    // Nothing if that much work finds no shorter solution.
    std::optional<std::vector<Shove>> run(Work budget);

private:
    using Boxes = std::array<Cell, 2>;
    struct Node {
        std::uint32_t legs_done = 0;
        Boxes boxes{};
        Cell player = 0;
        int cost = 0;
        std::uint32_t parent = 0;
        Shove push;  // Of a free box, unless the node has one more leg done than its parent.
    };

    int bound(Boxes boxes) const;
    Bitboard all_boxes(const Node& node) const;
    void add(Node node, const Bitboard& boxes);
    void play_next_leg(Node node, Situation situation);
    void push_free_boxes(const Node& node, const Situation& situation);
    std::vector<Shove> solution_through(std::uint32_t index) const;

    const MoveGenerator& generator_;
    const Maze& maze_;
    const Itinerary& one_;
    const Itinerary& other_;
    Meter& meter_;
    int cost_to_beat_ = 0;
    // A leg is an unbroken run of pushes of one fixed box.
    std::vector<std::span<const Shove>> legs_;
    Records<Word> fixed_after_;  // By legs done.
    Records<Node> nodes_;
    std::pmr::unordered_map<std::uint64_t, int> least_cost_;
    BucketQueue<std::pair<int, int>, std::uint32_t> open_;
};

}  // namespace sokoscope::solver
