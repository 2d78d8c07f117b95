#include "solver/guide/focus.h"

#include <utility>

namespace sokoscope::solver {

const std::vector<int>& Focus::steps_from(Cell next_target) {
    if (std::exchange(target_, next_target) != next_target) {
        maze_.walk_distances(maze_.just(target_), maze_.floor(), steps_from_target_);
        meter_.charge(work_to_measure_walks(maze_.word_count()));
    }
    return steps_from_target_;
}

Bitboard Focus::among(const Bitboard& boxes, const Situation& situation, Cell next_target,
                      Cell moved) {
    constexpr int most_boxes = 14;
    constexpr int noise = 1000;
    if (boxes.count() <= most_boxes) {
        return boxes;
    }
    const std::vector<int>& steps = steps_from(next_target);
    std::vector<std::pair<int, Cell>> ranked;
    for (const Cell box : boxes) {
        ranked.emplace_back(steps[box], box);
    }
    std::ranges::sort(ranked);
    // The box in place n is then chosen with a chance of about 1/n, or twice that in a fence.
    const Bitboard fences = maze_.widened(maze_.floor() - situation.boxes - situation.reach);
    for (int place = 1; auto& [rank, box] : ranked) {
        const int draw = ++place * (1 + random_.below(noise));
        rank = box == moved ? 0 : fences.has(box) ? draw : 2 * draw;
    }
    std::ranges::sort(ranked);
    meter_.charge(60 * ranked.size());
    Bitboard chosen = maze_.no_cells();
    for (const auto& [rank, box] : std::span(ranked).first(most_boxes)) {
        chosen.add(box);
    }
    return chosen;
}

}  // namespace sokoscope::solver
