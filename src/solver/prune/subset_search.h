#pragma once

#include <functional>

#include "solver/board/move_generator.h"
#include "solver/prune/patterns.h"
#include "solver/store/state_table.h"
#include "solver/store/tallies.h"

namespace sokoscope::solver {

// Proves positions dead by playing an easier game, in which boxes vanish. Fewer boxes never make
// a position harder, so whichever vanish, a game that cannot be won proves the position lost.
// Each proof is cut down to the boxes that matter and kept as a pattern.
class SubsetSearch {
public:
    enum class Finding : std::uint8_t { won, dead, unknown };
    // Takes off the boxes that are out of trouble, and widens the reach to match.
    using Relaxation = std::function<void(Situation&)>;

    SubsetSearch(const MoveGenerator& generator, Relaxation relax, Patterns& patterns,
                 Meter& meter);

    Finding examine(const Situation& situation, std::size_t most_states);

private:
    bool is_won(const Situation& situation);
    Finding search(const Situation& root, std::size_t most_states);
    bool wins_next(StoredStateId id);
    void learn(Situation dead, std::size_t most_states);

    const MoveGenerator& generator_;
    const Maze& maze_;
    Relaxation relax_;
    Patterns& patterns_;
    Meter& meter_;
    Tallies wins_;
    StateTable states_;
    std::pmr::vector<StoredStateId> parents_;
    std::pmr::vector<std::pair<int, StoredStateId>> heap_;
};

}  // namespace sokoscope::solver
