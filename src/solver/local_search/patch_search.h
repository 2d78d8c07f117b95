#pragma once

#include "solver/engines/engine.h"
#include "solver/local_search/pair_costs.h"
#include "solver/local_search/patch.h"

namespace sokoscope::solver {

// A short best-first search that moves only the few boxes around one cell. It looks for a position
// with a lower score. The score is the cost of the box pairs minus the player's mobility.
class PatchSearch {
public:
    struct Task {
        Cell defect = 0;
        Cell middle = 0;  // The middle of the patch. The defect must be inside the patch.
        int boxes = 0;    // How many may move.
        int expansions = 0;
    };

    PatchSearch(ThreadContext& context, SearchDirection direction, PairCosts& pair_costs);

    // The moves that lower the score most. Empty if none was found.
    std::vector<BoxMove> improve(const Situation& start, std::span<const BoxPair> pairs,
                                 const Mobility& mobility, const Task& task);

private:
    static constexpr std::size_t most_pairs = 16;
    struct Node {
        Word boxes = 0;  // Those that may move.
        Word reach = 0;
        std::array<Cell, most_pairs> cells{};  // The cell of the box in each pair.
        int cost = 0;
        int score = 0;
        int depth = 0;
        int parent = 0;
        BoxMove box_move;
    };

    Bitboard area_around(const Task& task, const Bitboard& boxes) const;
    void make_root(const Situation& start, std::span<const BoxPair> pairs, const Bitboard& area);
    int find_best(int expansions);
    void expand(int index);
    void add_child(int parent, int bit, Side side);
    bool has_frozen_square(Word boxes) const;
    bool is_new(Word boxes, Word reach);
    void move_box(Node& node, Cell from, Cell to) const;
    Situation situation_of(const Node& node) const;

    const Maze& maze_;
    Meter& meter_;
    SearchDirection direction_;
    DirectionTables& tables_;
    PairCosts& pair_costs_;
    Patch patch_;
    std::vector<const std::uint16_t*> to_partners_;
    Bitboard still_boxes_;
    Word still_ = 0;  // The same, within the patch.
    Word targets_ = 0;
    std::array<Word, 4> landing_{};
    std::pmr::vector<Node> nodes_;
    std::pmr::vector<std::int64_t> queue_;  // A heap. The low half of an entry is its node.
    std::pmr::vector<std::uint32_t> seen_;
    std::uint64_t searches_ = 0;
};

}  // namespace sokoscope::solver
