#include "solver/shorten/shorten.h"

#include <stdexcept>

#include "solver/board/macro_moves.h"
#include "solver/shorten/reroute.h"

namespace sokoscope::solver {
namespace {

std::vector<BoxMove> pushes_between(MacroMoveFinder& macro_moves, const Maze& maze,
                                    const StoredState& from, const StoredState& to) {
    const Situation before = maze.situation(from.boxes, from.player);
    const Situation after = maze.situation(to.boxes, to.player);
    if (before.boxes == after.boxes && before.reach == after.reach) {
        return {};
    }
    // If the boxes are the same, one of them went away and came back with the player elsewhere.
    const Bitboard gone = before.boxes - after.boxes;
    macro_moves.set(before);
    for (const Cell box : gone.empty() ? before.boxes : gone) {
        const Cell end = gone.empty() ? box : (after.boxes - before.boxes).first();
        for (const MacroMove& macro_move : macro_moves.of(box)) {
            if (macro_move.to == end && after.reach.has(end + maze.offset(macro_move.side))) {
                return macro_moves.box_moves_of(macro_move);
            }
        }
    }
    throw std::logic_error("the solver's path has a gap");
}

// The boxes that take the longest detours come first.
std::vector<Itinerary> itineraries_of(const MoveGenerator& generator,
                                      std::span<const BoxMove> pushes, Meter& meter) {
    const Maze& maze = generator.maze();
    std::vector<Cell> start_of(maze.cell_count());
    std::vector<int> pushes_of(maze.cell_count());
    Bitboard boxes = maze.start_boxes();
    for (const Cell box : boxes) {
        start_of[box] = box;
    }
    for (const auto [box, side] : pushes) {
        boxes.move(box, box + generator.travel(side));
        start_of[box + generator.travel(side)] = start_of[box];
        ++pushes_of[start_of[box]];
    }
    const Obstacles walls(maze);
    std::vector<Itinerary> itineraries;
    for (const Cell box : boxes) {
        const Bitboard end = maze.just(box);
        itineraries.push_back({start_of[box],
                               box,
                               pushes_of[start_of[box]],
                               {maze, walls, SearchDirection::forward, end, meter}});
    }
    std::ranges::stable_sort(itineraries, {}, [](const Itinerary& box) {
        return box.to_end.from(box.start) - box.pushes;
    });
    return itineraries;
}

// Tries once to reroute each box, or each pair. Rerouting makes a box's itinerary out of date, so
// that box is skipped for the rest of the round.
bool shorten_once(const MoveGenerator& generator, std::vector<BoxMove>& pushes, bool in_pairs,
                  Work deadline, Meter& meter) {
    const std::vector<Itinerary> boxes = itineraries_of(generator, pushes, meter);
    std::vector<bool> changed(boxes.size());
    // One hard box or pair must not use up the whole budget.
    constexpr int shares_for_boxes = 8;
    constexpr int shares_for_pairs = 30;
    const Work each = (deadline - std::min(deadline, meter.work())) /
                      (in_pairs ? shares_for_pairs : shares_for_boxes);
    for (std::size_t one = 0; one < boxes.size(); ++one) {
        for (std::size_t other = in_pairs ? 0 : one; other < (in_pairs ? one : one + 1); ++other) {
            if (meter.work() >= deadline || changed[one] || changed[other]) {
                continue;
            }
            if (auto shorter =
                    Reroute(generator, pushes, boxes[one], boxes[other], meter).run(each)) {
                pushes = std::move(*shorter);
                changed[one] = changed[other] = true;
            }
        }
    }
    return std::ranges::count(changed, true) > 0;
}

}  // namespace

std::vector<BoxMove> pushes_along(const Maze& maze, const Path& path, Meter& meter) {
    const MoveGenerator generator(maze, SearchDirection::forward);
    MacroMoveFinder macro_moves(generator, meter);
    std::vector<BoxMove> pushes;
    for (std::size_t next = 1; next < path.size(); ++next) {
        const auto part = pushes_between(macro_moves, maze, path[next - 1], path[next]);
        pushes.insert(pushes.end(), part.begin(), part.end());
    }
    return pushes;
}

void shorten(const Maze& maze, std::vector<BoxMove>& pushes, Work budget, Meter& meter) {
    const Work deadline = meter.work() + budget;
    // On a huge level, measuring the distances would use up the budget.
    if (constexpr Work work_per_distance = 50;
        work_per_distance * maze.box_count() * maze.cell_count() > budget) {
        return;
    }
    const MoveGenerator generator(maze, SearchDirection::forward);
    for (const bool in_pairs : {false, true}) {
        while (meter.work() < deadline &&
               shorten_once(generator, pushes, in_pairs, deadline, meter)) {
        }
    }
}

}  // namespace sokoscope::solver
