#include "solver/prune/jam_search.h"

namespace sokoscope::solver {

JamSearch::JamSearch(const Course& course, Patterns& patterns, Meter& meter)
    : course_(course),
      journeys_(course, meter),
      search_(course, [this](Situation& situation) { keep_jammed(situation); }, patterns, meter) {}

SubsetSearch::Finding JamSearch::examine(Situation situation, std::size_t most_states) {
    keep_jammed(situation);
    return search_.examine(situation, most_states);
}

void JamSearch::keep_jammed(Situation& situation) {
    const Maze& maze = course_.maze();
    const auto arrives = [&](const Journey& journey) { return course_.targets().has(journey.to); };
    while (true) {
        const CellSet shovable = course_.shovable(situation);
        CellSet free = shovable & course_.targets();
        if (free.empty()) {
            journeys_.set(situation);
            for (const Cell box : shovable) {
                if (std::ranges::any_of(journeys_.of(box), arrives)) {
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
