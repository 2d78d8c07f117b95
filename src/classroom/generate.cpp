#include "classroom/generate.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "classroom/rooms.h"
#include "classroom/scramble.h"
#include "core/replay.h"
#include "core/words.h"

namespace sokoscope {
namespace {

constexpr int most_pushes_to_ask_for = 1000;

// Changing any of these changes the levels that a seed gives.
constexpr std::uint64_t work_for_a_room = 60'000;
constexpr std::uint64_t work_before_giving_up = 500'000'000;  // On any one level.
constexpr std::uint64_t work_of_building_a_square = 100;

// The same text for levels that differ only by a turn, a mirror or a walk of the player.
std::string likeness_of(const Level& level) {
    Grid grid = to_grid(level.board, level.start);
    for (const Cell cell : player_region(level.board, level.start)) {
        grid.at(level.board.x_of(cell), level.board.y_of(cell)).player = true;
    }
    std::set<std::string> views;
    for (int way = 0; way < 8; ++way) {
        views.insert(turned(grid, way).to_symbols());
    }
    return *views.begin();
}

GeneratedLevel with_solution(const Level& level, std::span<const Push> pushes) {
    const Replay played = replay(level, route_through(level, pushes).value_or(Route{}));
    if (!played.solved) {
        throw std::logic_error("a generated level's solution does not solve it");
    }
    return {to_grid(level.board, level.start), played.lurd};
}

// A narrow search is quick and suits most requests. Each fresh start makes it wider.
Scramble scramble_for(const LevelRequest& request, const Board& board, int fresh_starts) {
    const int most_pulls = 2 * request.min_pushes + 3 * request.boxes + 4;
    const std::uint64_t cells = board.floor_cells().size();
    const std::uint64_t breadth = work_for_a_room * (1 + fresh_starts) / (cells * most_pulls);
    return scramble(board, std::max<std::uint64_t>(breadth, 4), most_pulls);
}

// Tries a few rooms, and then alters the best a little at a time, keeping each change that does no
// harm. Where that leads nowhere, it starts afresh.
std::optional<GeneratedLevel> find_new_level(const LevelRequest& request, SeededRandom& random,
                                             std::set<std::string>& made) {
    constexpr int fresh_rooms = 5;
    constexpr int patience = 200;
    std::optional<Level> best_room;
    int best_pushes = 0;
    int tries_in_vain = 0;
    int tries = 0;
    int fresh_starts = 0;
    for (std::uint64_t work = 0; work < work_before_giving_up; ++tries) {
        if (++tries_in_vain > patience) {
            best_pushes = tries_in_vain = tries = 0;
            ++fresh_starts;
        }
        work += work_of_building_a_square * request.width * request.height;
        const std::optional<Level> room =
            best_room && tries >= fresh_rooms
                ? altered_room(*best_room, random)
                : random_room(request.width, request.height, request.boxes, random);
        if (!room) {
            continue;
        }
        const Scramble found = scramble_for(request, room->board, fresh_starts);
        work += found.work;
        if (found.fewest_pushes >= best_pushes) {
            tries_in_vain = found.fewest_pushes > best_pushes ? 0 : tries_in_vain;
            best_pushes = found.fewest_pushes;
            best_room = room;
        }
        const Level level = room->starting_at(found.start);
        // Most boxes should have somewhere to go, unless rooms like that prove hard to find.
        const bool dull = 3 * boxes_on_goals(level.board, level.start) > request.boxes &&
                          work < work_before_giving_up / 8;
        if (found.fewest_pushes >= std::max(request.min_pushes, 1) && !dull &&
            made.insert(likeness_of(level)).second) {
            return with_solution(level, found.pushes);
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> why_impossible(const LevelRequest& request) {
    if (request.count < 1 || request.boxes < 1 || request.min_pushes < 0) {
        return "the count and the boxes must be at least 1, and the pushes at least 0";
    }
    if (request.min_pushes > most_pushes_to_ask_for) {
        return fmt::format("at most {} pushes can be asked for", most_pushes_to_ask_for);
    }
    const auto [shorter, longer] = std::minmax(request.width, request.height);
    if (longer > max_board_side) {
        return fmt::format("a board is at most {0}x{0}", max_board_side);
    }
    if (shorter < 3 || longer < 5) {
        return "a board with its walls needs at least 5x3 squares for one push";
    }
    // Besides the boxes there must be a cell to push from and a cell to push to.
    const int most_boxes = (request.width - 2) * (request.height - 2) - 2;
    if (request.boxes > most_boxes) {
        return fmt::format("a {}x{} board has room for {} at most", request.width, request.height,
                           counted(most_boxes, "box", "boxes"));
    }
    return std::nullopt;
}

std::optional<std::string> generate_levels(const LevelRequest& request,
                                           const std::function<void(const GeneratedLevel&)>& take) {
    if (std::optional<std::string> reason = why_impossible(request)) {
        return reason;
    }
    SeededRandom random(request.seed);
    std::set<std::string> made;
    while (const std::optional<GeneratedLevel> level = find_new_level(request, random, made)) {
        take(*level);
        if (std::ssize(made) == request.count) {
            return std::nullopt;
        }
    }
    return fmt::format(
        "found {} of {} with {} and at least {} on a {}x{} board; try a larger board or fewer "
        "pushes",
        made.size(), counted(request.count, "level", "levels"),
        counted(request.boxes, "box", "boxes"), counted(request.min_pushes, "push", "pushes"),
        request.width, request.height);
}

}  // namespace sokoscope
