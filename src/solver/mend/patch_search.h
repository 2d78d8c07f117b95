#pragma once

#include "solver/engines/engine.h"
#include "solver/mend/gap.h"
#include "solver/mend/patch.h"

namespace sokoscope::solver {

// A short best-first search that moves only the few boxes round one cell. It looks for a position
// that is nearer to the other line, or has less floor shut in.
class PatchSearch {
public:
    struct Task {
        Way way;
        Cell centre;
        int boxes;       // How many may move.
        int patience;    // Expansions without a gain.
        const Worth* worth;  // Of each cell that the player cannot reach.
        Cell middle;
    };

    PatchSearch(ThreadContext& context, Gap& gap);

    // The shoves that gain most, or none.
    std::vector<Shove> improve(const Situation& start, std::span<const Couple> couples, Task task);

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

    Node make_root(const Situation& start, std::span<const Couple> couples);
    Situation situation_of(const Node& node) const;
    void expand(int index);
    void add_child(int parent, int bit, Side side);
    void move_box(Node& node, Cell from, Cell to) const;
    bool is_new(Word boxes, Word reach);

    ThreadContext& context_;
    const Maze& maze_;
    Meter& meter_;
    Gap& gap_;
    Patch patch_;
    Task task_{};
    const MoveGenerator* generator_ = nullptr;
    std::vector<const std::uint16_t*> to_partners_;
    Bitboard still_;  // The boxes that stay put.
    Word still_bits_ = 0;
    Word targets_ = 0;
    std::array<Word, 4> landing_{};
    std::pmr::vector<Node> nodes_;
    std::pmr::vector<std::uint64_t> queue_;
    std::pmr::vector<std::uint32_t> seen_;
    std::uint64_t searches_ = 0;
};

}  // namespace sokoscope::solver
