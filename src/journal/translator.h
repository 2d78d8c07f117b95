#pragma once

#include "journal/journal.h"
#include "solver/board/macro_moves.h"
#include "solver/store/transposition_table.h"

namespace sokoscope::journal {

// Turns the solver's bitboards into the level's cells. It has a meter of its own, because any work
// that was charged to the solver would change when its engines take turns.
class Translator {
public:
    Translator(const Level& level, const solver::Maze& maze);

    const solver::Maze& maze() const { return maze_; }
    std::vector<Cell> cells(const solver::Bitboard& cells) const;
    Outlook outlook(solver::SearchDirection direction, const solver::Situation& situation) const;
    Outlook outlook(solver::SearchDirection direction, const solver::Trip& trip);
    // Nothing if the path does not solve the level.
    std::optional<Solution> solution(const solver::Path& path, std::size_t meeting);

private:
    const Level& level_;
    const solver::Maze& maze_;
    solver::Supervisor supervisor_{{}, {}};
    solver::Meter meter_{supervisor_, false};
    solver::ByDirection<solver::MoveGenerator> generators_;
    solver::ByDirection<solver::MacroMoveFinder> finders_;
};

// Nothing if the route does not solve the level.
std::optional<Solution> replayed(const Level& level, Route route);

}  // namespace sokoscope::journal
