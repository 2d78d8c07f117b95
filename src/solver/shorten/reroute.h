#pragma once

#include <unordered_map>

#include "solver/board/move_generator.h"
#include "solver/store/bucket_queue.h"
#include "solver/store/records.h"

namespace sokoscope::solver {

// Where one box starts and ends in a solution, and how often it is pushed.
struct Itinerary {
    Cell start = 0;
    Cell end = 0;
    int pushes = 0;
    LoneBoxDistances to_end;
};

// Uses A* to find the fewest pushes for one or two free boxes. All the other boxes are fixed: they
// make the same pushes in the same order as before. The two free boxes may swap their goals.
class Reroute {
public:
    // To free only one box, pass its itinerary twice.
    Reroute(const MoveGenerator& generator, std::span<const BoxMove> solution, const Itinerary& one,
            const Itinerary& other, Meter& meter);

    // Returns nothing if it finds no shorter solution within the budget.
    std::optional<std::vector<BoxMove>> run(Work budget);

private:
    using Boxes = std::array<Cell, 2>;
    struct Node {
        std::uint32_t runs_done = 0;
        Boxes boxes{};
        Cell player = 0;
        int cost = 0;
        std::uint32_t parent = 0;
        BoxMove push;  // The push of a free box that led here. Unused if a run led here.
    };

    int bound(Boxes boxes) const;
    Bitboard all_boxes(const Node& node) const;
    void add(Node node, const Bitboard& boxes);
    void play_next_run(Node node, Situation situation);
    void push_free_boxes(const Node& node, const Situation& situation);
    std::vector<BoxMove> solution_through(std::uint32_t index) const;

    const MoveGenerator& generator_;
    const Maze& maze_;
    const Itinerary& one_;
    const Itinerary& other_;
    Meter& meter_;
    int cost_to_beat_ = 0;
    // A run is a sequence of pushes of the same fixed box, with no other push in between.
    std::vector<std::span<const BoxMove>> runs_;
    Records<Word> fixed_after_;  // The fixed boxes after each number of runs.
    Records<Node> nodes_;
    std::pmr::unordered_map<std::uint64_t, int> least_cost_;
    BucketQueue<std::pair<int, int>, std::uint32_t> open_;
};

}  // namespace sokoscope::solver
