#include "core/backward.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/region.h"
#include "core/walk.h"

namespace sokoscope {
namespace {

// A point of a game where the two games could meet: its start, or just after a box has moved.
struct GamePoint {
    std::size_t moves = 0;
    std::size_t pushes = 0;
    Cell player = 0;
    std::uint64_t boxes_hash = 0;
};

std::uint64_t hash_of_box(Cell box) {
    const std::uint64_t spread = box * 0x9E3779B97F4A7C15U;
    return (spread ^ (spread >> 29)) * 0xBF58476D1CE4E5B9U;
}

// Calls visit(point, position) for each point. The solved board is no point of a backward game,
// because a forward game that gets there needs no partner. A point that comes again is skipped, so
// a game that goes in circles costs little.
template <typename Visit>
void for_each_point(const Level& level, std::string_view lurd, bool is_backward, Visit visit) {
    const Board& board = level.board;
    Position position = is_backward ? backward_start(level) : level.start;
    GamePoint point{.player = position.player};
    for (const Cell box : position.boxes) {
        point.boxes_hash ^= hash_of_box(box);
    }
    if (!is_backward) {
        visit(point, position);
    }
    std::set<std::pair<std::uint64_t, Cell>> seen;
    for (const char letter : lurd) {
        const Direction direction = *direction_of(letter);
        const Cell box =
            board.neighbour(position.player, is_backward ? opposite(direction) : direction);
        if (is_backward) {
            step_backward(board, position, letter);
        } else {
            take_step(board, position, direction);
        }
        ++point.moves;
        if (is_push_letter(letter)) {
            ++point.pushes;
            point.player = position.player;
            point.boxes_hash ^= hash_of_box(box) ^ hash_of_box(board.neighbour(box, direction));
            if (seen.emplace(point.boxes_hash, point.player).second) {
                visit(point, position);
            }
        }
    }
}

// Hashes pick out the few points that may meet. Those are then compared as whole states.
std::optional<std::pair<GamePoint, GamePoint>> best_meeting(const Level& level,
                                                            std::string_view forward,
                                                            std::string_view backward) {
    Region region(level.board);
    const auto state_of = [&](const Position& position) {
        region.fill(position.player, position.boxes);
        return std::pair(std::ranges::min(region.cells()), position.boxes);
    };
    std::unordered_set<std::uint64_t> forward_hashes;
    for_each_point(level, forward, false, [&](GamePoint point, const Position& /*position*/) {
        forward_hashes.insert(point.boxes_hash);
    });
    std::unordered_set<std::uint64_t> shared_hashes;
    std::map<std::pair<Cell, std::vector<Cell>>, GamePoint> pulled_to;
    for_each_point(level, backward, true, [&](GamePoint point, const Position& position) {
        if (forward_hashes.contains(point.boxes_hash)) {
            shared_hashes.insert(point.boxes_hash);
            pulled_to.try_emplace(state_of(position), point);
        }
    });
    std::optional<std::pair<GamePoint, GamePoint>> best;
    for_each_point(level, forward, false, [&](GamePoint point, const Position& position) {
        const auto met = shared_hashes.contains(point.boxes_hash)
                             ? pulled_to.find(state_of(position))
                             : pulled_to.end();
        if (met != pulled_to.end() && (!best || point.pushes + met->second.pushes <
                                                    best->first.pushes + best->second.pushes)) {
            best = {point, met->second};
        }
    });
    return best;
}

}  // namespace

bool can_play_backward(const Level& level) {
    const std::size_t boxes = level.start.boxes.size();
    return boxes > 0 && boxes == level.board.floor_goals().size() &&
           std::cmp_equal(boxes, level.board.boxes_to_place());
}

Position backward_start(const Level& level) {
    return {level.start.player, level.board.floor_goals()};
}

bool has_landed(const Board& board, const Position& position) {
    return board.is_floor(position.player) && !position.has_box(position.player);
}

bool can_step_backward(const Board& board, const Position& position, char letter, bool may_jump) {
    const Direction direction = *direction_of(letter);
    const Cell ahead = board.neighbour(position.player, direction);
    const bool is_free = board.is_floor(ahead) && !position.has_box(ahead);
    if (is_push_letter(letter)) {
        return is_free && has_landed(board, position) &&
               position.has_box(board.neighbour(position.player, opposite(direction)));
    }
    const int x = board.x_of(ahead);
    const int y = board.y_of(ahead);
    return is_free || (may_jump && x >= 0 && y >= 0 && x < board.width() && y < board.height());
}

void step_backward(const Board& board, Position& position, char letter) {
    // Such a step undoes the forward step in the opposite direction.
    take_back(board, position, letter_of(opposite(*direction_of(letter)), is_push_letter(letter)));
}

void take_back_backward(const Board& board, Position& position, char letter) {
    const Direction back = opposite(*direction_of(letter));
    position.player = board.neighbour(position.player, back);
    if (is_push_letter(letter)) {
        position.move_box(position.player, board.neighbour(position.player, back));
    }
}

Replay replay_backward(const Level& level, std::string_view lurd) {
    Replay result{.end = backward_start(level)};
    for (const char letter : lurd) {
        if (!can_step_backward(level.board, result.end, letter, result.pushes == 0)) {
            result.first_bad_move = result.moves + 1;
            break;
        }
        step_backward(level.board, result.end, letter);
        result.lurd += letter;
        result.moves += 1;
        result.pushes += is_push_letter(letter) ? 1 : 0;
    }
    return result;
}

std::optional<std::string> join_games(const Level& level, std::string_view forward,
                                      std::string_view backward) {
    const auto meeting = best_meeting(level, forward, backward);
    if (!meeting) {
        return std::nullopt;
    }
    const auto [pushed, pulled] = *meeting;
    Route route = route_of(forward.substr(0, pushed.moves));
    const Route walk = walk_to(level.board, replay(level, route).end, pulled.player).value();
    route.insert(route.end(), walk.begin(), walk.end());
    const std::size_t jump = backward.find_first_of("UDLR");
    for (std::size_t move = pulled.moves; move > jump; --move) {
        route.push_back(opposite(*direction_of(backward[move - 1])));
    }
    // The backward game may have come back to the solved board. A game ends at its first win.
    std::string lurd;
    Position position = level.start;
    for (const Direction direction : route) {
        const bool is_push = take_step(level.board, position, direction) == Step::push;
        lurd += letter_of(direction, is_push);
        if (is_push && is_solved(level.board, position)) {
            return lurd;
        }
    }
    return std::nullopt;
}

}  // namespace sokoscope
