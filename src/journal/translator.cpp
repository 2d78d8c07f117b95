#include "journal/translator.h"

#include <algorithm>
#include <utility>

#include "core/replay.h"
#include "solver/shorten/shorten.h"

namespace sokoscope::journal {

using solver::SearchDirection;

Translator::Translator(const Level& level, const solver::Maze& maze)
    : level_(level),
      maze_(maze),
      generators_{{maze, SearchDirection::forward}, {maze, SearchDirection::backward}},
      finders_{{generators_.forward, meter_}, {generators_.backward, meter_}} {}

std::vector<Cell> Translator::cells(const solver::Bitboard& cells) const {
    std::vector<Cell> list;
    for (const Cell cell : cells) {
        list.push_back(maze_.level_cell(cell));
    }
    return list;
}

// The solver knows only the player's region. Beside a box, the player is easier to find.
Outlook Translator::outlook(SearchDirection direction, const solver::Situation& situation) const {
    const solver::Bitboard beside = maze_.widened(situation.boxes) & situation.reach;
    return {
        maze_.level_position(situation.boxes, (beside.empty() ? situation.reach : beside).first()),
        direction == SearchDirection::backward};
}

Outlook Translator::outlook(SearchDirection direction, const solver::Trip& trip) {
    Outlook shown = outlook(direction, trip.before);
    solver::MacroMoveFinder& finder = finders_[direction];
    finder.set(trip.before);
    const auto moves = finder.of(trip.from);
    const auto move = std::ranges::find_if(moves, [&](const solver::MacroMove& each) {
        return each.to == trip.to && (each.linked_sides >> trip.side & 1) != 0;
    });
    if (move != moves.end()) {
        const std::vector<solver::BoxMove> steps = finder.box_moves_of(*move);
        shown.position.player = maze_.level_cell(trip.from + maze_.offset(steps.front().side));
        for (const solver::BoxMove step : steps) {
            shown.way.push_back(maze_.level_cell(step.box));
        }
    }
    shown.way.push_back(maze_.level_cell(trip.to));
    return shown;
}

std::optional<Solution> Translator::solution(const solver::Path& path, std::size_t meeting) {
    const auto pushes = maze_.level_pushes(solver::pushes_along(maze_, path, meter_));
    std::optional<Solution> solution =
        replayed(level_, route_through(level_, pushes).value_or(Route{}));
    if (!solution) {
        return std::nullopt;
    }
    const solver::Path first_half(path.begin(), path.begin() + meeting + 1);
    const int before = static_cast<int>(solver::pushes_along(maze_, first_half, meter_).size());
    solution->pushes_to_meeting = before;
    if (before > 0 && before < solution->pushes) {
        solution->meeting = maze_.level_position(path[meeting].boxes, path[meeting].player);
    }
    return solution;
}

std::optional<Solution> replayed(const Level& level, Route route) {
    const Replay played = replay(level, route);
    return played.solved ? std::optional(Solution{std::move(route), played.moves, played.pushes})
                         : std::nullopt;
}

}  // namespace sokoscope::journal
