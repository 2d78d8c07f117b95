#include "classroom/generate.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "classroom/scramble.h"
#include "classroom/seeded_random.h"
#include "core/replay.h"
#include "core/words.h"

namespace sokoscope {
namespace {

// Changing any of these changes the levels that a seed gives.
constexpr std::uint64_t work_for_a_room = 20'000'000;
constexpr std::uint64_t work_before_giving_up = 400'000'000;  // Since the last level was found.
constexpr std::uint64_t work_of_building_a_square = 100;

// Any free square. The room must have one.
Tile& random_free_tile(Grid& room, SeededRandom& random) {
    for (;;) {
        const int x = random.below(room.width());
        Tile& tile = room.at(x, random.below(room.height()));
        if (tile == Tile{}) {
            return tile;
        }
    }
}

// A ring of wall, with short pieces of wall strewn over up to a third of the inside.
Grid strewn_room(const LevelRequest& request, SeededRandom& random) {
    Grid room(request.width, request.height);
    for (int y = 0; y < room.height(); ++y) {
        for (int x = 0; x < room.width(); ++x) {
            room.at(x, y).wall =
                x == 0 || y == 0 || x == room.width() - 1 || y == room.height() - 1;
        }
    }
    const int spare = (room.width() - 2) * (room.height() - 2) - 2 * request.boxes;
    for (int pieces = spare / 12 + random.below(std::max(spare, 0) / 8 + 2); pieces > 0; --pieces) {
        const int x = 1 + random.below(room.width() - 2);
        const int y = 1 + random.below(room.height() - 2);
        const int shape = random.below(3);
        room.at(x, y).wall = true;
        room.at(x + (shape == 1 ? 1 : 0), y + (shape == 2 ? 1 : 0)).wall = true;
    }
    return room;
}

// A connected room with every box on a goal. Nothing if the walls left too little of it.
std::optional<Level> solved_room(const LevelRequest& request, SeededRandom& random) {
    Grid room = strewn_room(request, random);
    if (room.count(&Tile::wall) == room.width() * room.height()) {
        return std::nullopt;
    }
    random_free_tile(room, random).player = true;
    const Board board(room);
    if (static_cast<int>(board.floor_cells().size()) < request.boxes + 2) {
        return std::nullopt;
    }
    for (int y = 0; y < room.height(); ++y) {
        for (int x = 0; x < room.width(); ++x) {
            room.at(x, y).wall = !board.is_floor(board.cell_at(x, y));
        }
    }
    for (int i = 0; i < request.boxes; ++i) {
        random_free_tile(room, random) = {.goal = true, .box = true};
    }
    return Level(room);
}

// The same text for levels that differ only by a turn, a mirror or a walk of the player.
std::string likeness_of(const Level& level) {
    Grid grid = to_grid(level.board, level.start);
    for (const Cell cell : player_region(level.board, level.start)) {
        grid.at(level.board.x_of(cell), level.board.y_of(cell)).player = true;
    }
    std::set<std::string> views;
    for (int view = 0; view < 8; ++view) {
        const bool transposed = (view & 4) != 0;
        Grid seen = transposed ? Grid(grid.height(), grid.width()) : grid;
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                (transposed ? seen.at(y, x) : seen.at(x, y)) =
                    grid.at((view & 1) != 0 ? grid.width() - 1 - x : x,
                            (view & 2) != 0 ? grid.height() - 1 - y : y);
            }
        }
        views.insert(seen.to_symbols());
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

// Wide enough to search a homework level in full, and narrower where each position costs more.
std::size_t breadth_for(const LevelRequest& request) {
    return std::max(1, 600'000 / (request.width * request.height * request.boxes));
}

}  // namespace

std::optional<std::string> why_impossible(const LevelRequest& request) {
    if (request.count < 1 || request.boxes < 1 || request.min_pushes < 0) {
        return "the count and the boxes must be at least 1, and the pushes at least 0";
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
    for (std::uint64_t work = 0; work < work_before_giving_up;) {
        work += work_of_building_a_square * request.width * request.height;
        std::optional<Level> level = solved_room(request, random);
        if (!level) {
            continue;
        }
        const Scramble found = scramble(level->board, breadth_for(request), work_for_a_room);
        work += found.work;
        level->start = found.start;
        // Most boxes should have somewhere to go, unless rooms like that prove hard to find.
        const bool dull = 3 * boxes_on_goals(level->board, level->start) > request.boxes &&
                          work < work_before_giving_up / 8;
        if (found.fewest_pushes < std::max(request.min_pushes, 1) || dull ||
            !made.insert(likeness_of(*level)).second) {
            continue;
        }
        take(with_solution(*level, found.pushes));
        if (static_cast<int>(made.size()) == request.count) {
            return std::nullopt;
        }
        work = 0;
    }
    return fmt::format(
        "found {} of {} with {} and at least {} on a {}x{} board; try a larger board or fewer "
        "pushes",
        made.size(), counted(request.count, "level", "levels"),
        counted(request.boxes, "box", "boxes"), counted(request.min_pushes, "push", "pushes"),
        request.width, request.height);
}

}  // namespace sokoscope
