#include "model/play/records.h"

#include <algorithm>
#include <utility>

#include "core/replay.h"

namespace sokoscope {

std::string board_key(const Level& level) {
    const Board& board = level.board;
    const Grid grid = to_grid(board, level.start);
    const auto [leftmost, rightmost] =
        std::ranges::minmax(board.floor_cells(), {}, [&](Cell cell) { return board.x_of(cell); });
    std::string key;
    for (int y = board.y_of(board.floor_cells().front());
         y <= board.y_of(board.floor_cells().back()); ++y) {
        for (int x = board.x_of(leftmost); x <= board.x_of(rightmost); ++x) {
            key += board.is_floor(board.cell_at(x, y)) ? symbol_of(grid.at(x, y)) : '#';
        }
        key += '|';
    }
    key.pop_back();
    // Walled-off boxes and goals can change what winning means, and then it is another level.
    if (std::cmp_not_equal(board.boxes_to_place(),
                           std::min(level.start.boxes.size(), board.floor_goals().size()))) {
        key += "|" + std::to_string(board.boxes_to_place());
    }
    return key;
}

std::size_t pushes_in(std::string_view lurd) {
    return std::ranges::count_if(lurd, is_push_letter);
}

bool BestSolutions::offer(const std::string& lurd) {
    const auto moves_first = [](const std::string& moves) {
        return std::pair(moves.size(), pushes_in(moves));
    };
    const auto pushes_first = [](const std::string& moves) {
        return std::pair(pushes_in(moves), moves.size());
    };
    const auto improve = [&](std::string& best, const auto& cost) {
        const bool better = !lurd.empty() && (best.empty() || cost(lurd) < cost(best));
        if (better) {
            best = lurd;
        }
        return better;
    };
    const bool by_moves = improve(fewest_moves, moves_first);
    return improve(fewest_pushes, pushes_first) || by_moves;
}

void BestSolutions::forget(const std::string& lurd) {
    if (holds(lurd)) {
        const std::string other = lurd == fewest_moves ? fewest_pushes : fewest_moves;
        fewest_moves = fewest_pushes = other == lurd ? "" : other;
    }
}

BestSolutions checked_best(const BestsByBoard& bests, const std::string& key, const Level& level) {
    BestSolutions checked;
    if (bests.contains(key)) {
        for (const std::string& lurd : {bests.at(key).fewest_moves, bests.at(key).fewest_pushes}) {
            if (const Replay played = replay(level, route_of(lurd)); played.solved) {
                checked.offer(played.lurd);
            }
        }
    }
    return checked;
}

GameHistory game_in(const GamesByBoard& games, const std::string& key) {
    return games.contains(key) ? games.at(key) : GameHistory();
}

Solved PlayRecords::solved(const Level& level) const {
    const std::string key = board_key(level);
    return !checked_best(best, key, level).empty()     ? Solved::alone
           : !checked_best(helped, key, level).empty() ? Solved::with_help
                                                       : Solved::no;
}

void file_game(GamesByBoard& games, const std::string& key, GameHistory game) {
    if (game == GameHistory()) {
        games.erase(key);
    } else if (!key.empty()) {
        games[key] = std::move(game);
    }
}

}  // namespace sokoscope
