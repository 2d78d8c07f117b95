#pragma once

#include "solver/local_search/partial_solution.h"
#include "solver/local_search/patch_search.h"
#include "solver/random.h"

namespace sokoscope::solver {

// A local search from both ends of the level. It recreates a partial solution, one small patch of
// the board at a time, until its two halves meet. Where it is stuck, it ruins the solution: it
// takes back the moves made near that place, and keeps all the others. So a mistake in one part of
// the board does not cost the work done in another. It never proves a level unsolvable.
class RuinAndRecreate : public Engine {
public:
    // It needs a single solved board, and a board small enough for a cost between every two cells.
    static bool suits(const Maze& maze) {
        return maze.is_balanced() && maze.cell_count() <= most_cells;
    }

    RuinAndRecreate(ThreadContext& context, std::uint64_t seed);

    std::string_view name() const override { return "ruin and recreate"; }
    EngineKind kind() const override { return EngineKind::local_search; }
    Outcome step() override;
    Path solution() const override { return *context_.transpositions().solution(); }

private:
    static constexpr int most_cells = 4096;

    // A cell that one half has shut off, or where it has a box and the other half has none.
    struct Defect {
        SearchDirection direction;
        Cell cell;
    };
    // All that is thrown away when the search restarts.
    struct Attempt {
        PartialSolution partial;
        PartialSolution kept;  // The search goes back to this one if a ruin makes things worse.
        ByDirection<Mobility> mobility;
        ByDirection<std::vector<std::uint8_t>>
            tries;  // Searches at each cell since it last changed.
        int best_score = INT32_MAX;
        int idle_rounds = 0;
    };

    Cell any_finish() { return finishes_[random_.below(finishes_.size())]; }
    Attempt new_attempt();
    void restart();
    void take_back(SearchDirection direction, Cell defect);
    void move_at_random(SearchDirection direction, Cell defect);
    Bitboard around(Bitboard cells, int steps) const;
    Bitboard defects(SearchDirection direction) const;
    std::optional<Defect> least_tried();
    void recreate(Defect defect);
    void add(SearchDirection direction, BoxMove box_move);
    void reopen(const Bitboard& cells);
    int score_of(const PartialSolution& partial) const;
    void end_round();
    void ruin(Cell cell);

    ThreadContext& context_;
    const Maze& maze_;
    Meter& meter_;
    Random random_;
    std::vector<Cell> finishes_;  // Where the player may end.
    PairCosts pair_costs_;
    ByDirection<PatchSearch> searches_;
    Attempt now_;
    int patience_ = 1200;  // The search restarts after this many rounds without a better score.
};

}  // namespace sokoscope::solver
