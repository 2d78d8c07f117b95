#pragma once

#include <functional>

#include "solver/board/move_generator.h"
#include "solver/prune/patterns.h"
#include "solver/store/state_table.h"
#include "solver/store/tallies.h"

namespace sokoscope::solver {

// Proves a position dead by searching an easier game, in which some boxes vanish. Taking boxes away
// never makes a position harder. So if even the easier game cannot be won, the position is lost.
// Each proof is reduced to the boxes that matter, and kept as a pattern.
class SubsetSearch {
public:
    enum class Finding : std::uint8_t { won, dead, unknown };
    // Takes off the boxes that may vanish, and extends the player's reach to match.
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
