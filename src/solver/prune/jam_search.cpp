#include "solver/prune/jam_search.h"

namespace sokoscope::solver {

JamSearch::JamSearch(const MoveGenerator& generator, Patterns& patterns, Meter& meter)
    : generator_(generator),
      macro_moves_(generator, meter),
      search_(
          generator, [this](Situation& situation) { keep_jammed(situation); }, patterns, meter) {}

SubsetSearch::Finding JamSearch::examine(Situation situation, std::size_t most_states) {
    keep_jammed(situation);
    return search_.examine(situation, most_states);
}

void JamSearch::keep_jammed(Situation& situation) {
    const Maze& maze = generator_.maze();
    const auto arrives = [&](const MacroMove& macro_move) {
        return generator_.targets().has(macro_move.to);
    };
    while (true) {
        const Bitboard movable = generator_.movable(situation);
        Bitboard free = movable & generator_.targets();
        if (free.empty()) {
            macro_moves_.set(situation);
            for (const Cell box : movable) {
                if (std::ranges::any_of(macro_moves_.of(box), arrives)) {
                    free.add(box);
                }
            }
        }
        if (free.empty()) {
            return;
        }
        situation.boxes = situation.boxes - free;
        maze.flood(situation.reach, maze.floor() - situation.boxes);
    }
}

}  // namespace sokoscope::solver
