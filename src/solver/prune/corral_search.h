#pragma once

#include "solver/board/course.h"
#include "solver/prune/patterns.h"
#include "solver/store/state_table.h"

namespace sokoscope::solver {

// Proves corrals dead by playing with their fences alone. Taking boxes off the board only makes a
// position easier, so if the fence can neither be opened nor brought onto targets, the position is
// lost. Each proof is cut down to the boxes that matter and kept as a pattern.
class CorralSearch {
public:
    CorralSearch(const Course& course, Patterns& patterns, Meter& meter);

    // A corral that is met again and again is searched harder and harder.
    bool finds_deadlock(const Situation& situation);

private:
    enum class Finding : std::uint8_t { opens, dead, unknown };

    // What is remembered of a fence. A clash of hashes can only make us miss a deadlock.
    struct Memo {
        std::uint32_t check = 0;
        std::uint32_t meetings = 0;
    };
    static constexpr std::uint32_t known_to_open = ~std::uint32_t{0};

    Memo& memo_of(const CellSet& boxes, Cell cell);
    bool is_known_to_open(const Situation& situation);
    bool is_dead(const CellSet& fence, Cell inside, Cell player);
    Finding search(const Situation& root, std::size_t most_states);
    bool expand(StateId id);
    void learn(Situation dead, std::size_t most_states);
    CellSet fence_of(const CellSet& area, const CellSet& boxes) const;

    const Course& course_;
    const Maze& maze_;
    Patterns& patterns_;
    Meter& meter_;
    std::pmr::vector<Memo> memos_;
    std::size_t memos_written_ = 0;
    StateTable states_;
    std::pmr::vector<StateId> parents_;
    std::pmr::vector<std::pair<int, StateId>> heap_;
};

}  // namespace sokoscope::solver
