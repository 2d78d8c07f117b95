#pragma once

#include "solver/mend/draft.h"
#include "solver/mend/patch_search.h"

namespace sokoscope::solver {

// Mends a draft patch by patch until its two lines meet. Where it is stuck it takes back the shoves
// made there and keeps all the others, so work on one part of a board is not lost to a mistake in
// another. It never proves a level unsolvable.
class Mending : public Engine {
public:
    // It needs one solved board, and may measure the gap between every two cells.
    static bool suits(const Maze& maze) { return maze.is_balanced() && maze.cell_count() <= 4096; }

    Mending(ThreadContext& context, std::uint64_t seed);

    std::string_view name() const override { return "mending"; }
    Outcome step() override;
    Path solution() const override { return *context_.trails().solution(); }

private:
    // Floor that one line has shut in, or a box of it that the other line lacks.
    struct Trouble {
        Way way;
        Cell cell;
    };
    // From an empty draft on.
    struct Attempt {
        Draft draft;
        Draft kept;  // To go back to, if a ruin does not pay.
        ByWay<Worth> worth;
        ByWay<std::vector<std::uint8_t>> tries;  // By cell, since it last changed.
        int best_score = INT32_MAX;
        int idle_rounds = 0;
    };

    int random_below(std::size_t bound) { return static_cast<int>(mix(seed_, ++draws_) % bound); }
    Cell any_finish() { return finishes_[random_below(finishes_.size())]; }
    Attempt new_attempt();
    Bitboard around(Bitboard cells, int steps) const;
    Bitboard troubles(Way way) const;
    std::optional<Trouble> least_tried();
    void mend(Trouble trouble);
    void reopen(const Bitboard& cells);
    int score_of(const Draft& draft) const;
    void end_round();
    void ruin(Cell cell);

    ThreadContext& context_;
    const Maze& maze_;
    Meter& meter_;
    std::uint64_t seed_;
    std::uint64_t draws_ = 0;
    std::vector<Cell> finishes_;  // Where the player may end.
    Gap gap_;
    ByWay<PatchSearch> searches_;
    Attempt now_;
    int patience_ = 1200;  // In rounds.
};

}  // namespace sokoscope::solver
