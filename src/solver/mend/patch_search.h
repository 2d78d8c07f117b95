#pragma once

#include "solver/engines/engine.h"
#include "solver/mend/gap.h"
#include "solver/mend/patch.h"

namespace sokoscope::solver {

// A short best-first search that moves only the few boxes round one cell. It looks for a position
// with a lower score: the gaps of its couples, less the worth of the player's reach.
class PatchSearch {
public:
    struct Task {
        Cell trouble = 0;
        Cell middle = 0;  // Of the patch, which must hold the trouble.
        int boxes = 0;    // How many may move.
        int expansions = 0;
    };

    PatchSearch(ThreadContext& context, Way way, Gap& gap);

    // The shoves that gain most, or none.
    std::vector<Shove> improve(const Situation& start, std::span<const Couple> couples,
                               const Worth& worth, const Task& task);

private:
    static constexpr std::size_t most_couples = 16;
    struct Node {
        Word boxes = 0;  // Those that may move.
        Word reach = 0;
        std::array<Cell, most_couples> cells{};  // Of the boxes, by partner.
        int gap = 0;
        int score = 0;
        int depth = 0;
        int parent = 0;
        Shove shove;
    };

    Bitboard area_round(const Task& task, const Bitboard& boxes) const;
    void plant_root(const Situation& start, std::span<const Couple> couples, const Bitboard& area);
    int find_best(int expansions);
    void expand(int index);
    void add_child(int parent, int bit, Side side);
    bool has_frozen_square(Word boxes) const;
    bool is_new(Word boxes, Word reach);
    void move_box(Node& node, Cell from, Cell to) const;
    Situation situation_of(const Node& node) const;

    const Maze& maze_;
    Meter& meter_;
    Way way_;
    WayTables& tables_;
    Gap& gap_;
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
