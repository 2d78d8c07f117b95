#include "model/play/box_routes.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace sokoscope {
namespace {

// Says whether the player can walk from one side of a box to another, without a search for each
// question. That is possible exactly when both sides lie in the same biconnected block of the floor
// as the box.
class WaysAround {
public:
    // `position` is without the box that moves.
    WaysAround(const Board& board, const Position& position)
        : order_(board.cell_count()), block_(board.cell_count()) {
        std::vector<Cell> parent(board.cell_count());
        std::vector<int> low(board.cell_count());
        std::vector<int> sides_tried(board.cell_count());
        std::vector<Cell> met{position.player};
        order_[position.player] = low[position.player] = 1;

        // Depth first; cell 0 is wall, and stands for the parent of the root.
        for (Cell cell = position.player; cell != 0;) {
            if (sides_tried[cell] == 4) {
                low[parent[cell]] = std::min(low[parent[cell]], low[cell]);
                cell = parent[cell];
                continue;
            }
            const Cell next = board.neighbour(cell, all_directions[sides_tried[cell]++]);
            if (is_open(next)) {
                low[cell] = std::min(low[cell], order_[next]);
            } else if (board.is_floor(next) && !position.has_box(next)) {
                met.push_back(next);
                order_[next] = low[next] = static_cast<int>(met.size());
                parent[next] = cell;
                cell = next;
            }
        }
        for (const Cell cell : met) {
            block_[cell] = low[cell] >= order_[parent[cell]] ? cell : block_[parent[cell]];
        }
    }

    bool is_open(Cell cell) const { return order_[cell] != 0; }

    bool joins(Cell box, Cell side, Cell other_side) const {
        return is_open(other_side) && block_of(box, side) == block_of(box, other_side);
    }

private:
    Cell block_of(Cell one, Cell other) const {
        return block_[order_[one] > order_[other] ? one : other];
    }

    std::vector<int> order_;   // When the search met the cell, from 1.
    std::vector<Cell> block_;  // Names the block of the edge from the cell to its parent.
};

bool may_jump(const Game& game) {
    return game.is_backward() && game.pushes().empty();
}

// Where the player must stand to move the box.
Cell stance_for(const Game& game, Push push) {
    return game.level().board.neighbour(
        push.box, game.is_backward() ? push.direction : opposite(push.direction));
}

std::optional<std::string> walk_or_jump(const Board& board, const Position& position, Cell cell,
                                        bool jumps) {
    if (!jumps) {
        const std::optional<Route> walk = walk_to(board, position, cell);
        return walk ? std::optional(letters_of(*walk)) : std::nullopt;
    }
    if (!board.is_floor(cell) || position.has_box(cell)) {
        return std::nullopt;
    }
    const int across = board.x_of(cell) - board.x_of(position.player);
    const int down = board.y_of(cell) - board.y_of(position.player);
    return std::string(std::abs(across), across < 0 ? 'l' : 'r') +
           std::string(std::abs(down), down < 0 ? 'u' : 'd');
}

}  // namespace

std::string moves_to(const Game& game, Cell cell) {
    return walk_or_jump(game.level().board, game.position(), cell, may_jump(game)).value_or("");
}

std::string moves_for(const Game& game, std::span<const Push> pushes) {
    Position position = game.position();
    std::string lurd;
    for (const Push push : pushes) {
        const Cell stance = stance_for(game, push);
        lurd += walk_or_jump(game.level().board, position, stance, may_jump(game) && lurd.empty())
                    .value();
        lurd += letter_of(push.direction, true);
        position.player = stance;
        game.make_step(position, lurd.back());
    }
    return lurd;
}

BoxRoutes::BoxRoutes(const Game& game, Cell box) : box_(box) {
    const Board& board = game.level().board;
    Position others{box, game.position().boxes};
    std::erase(others.boxes, box);
    const WaysAround ways(board, others);

    std::vector<int> index_by_push(static_cast<std::size_t>(board.cell_count()) * 4, -1);
    const auto arrive = [&](Push push, int previous, int pushes, int turns) {
        const Arrival arrival{board.neighbour(push.box, push.direction), push, previous, pushes,
                              turns};
        int& index = index_by_push[push.box * 4 + index_of(push.direction)];
        // A pull needs room for the player beyond the box's new square.
        const Cell room =
            game.is_backward() ? board.neighbour(arrival.cell, push.direction) : arrival.cell;
        if (index < 0 && ways.is_open(room)) {
            index = static_cast<int>(arrivals_.size());
            arrivals_.push_back(arrival);
            targets_.push_back(arrival.cell);
        } else if (index >= 0 && arrivals_[index].pushes == pushes &&
                   arrivals_[index].turns > turns) {
            arrivals_[index] = arrival;
        }
    };

    for (const Direction direction : all_directions) {
        if (walk_or_jump(board, game.position(), stance_for(game, {box, direction}),
                         may_jump(game))) {
            arrive({box, direction}, -1, 1, 0);
        }
    }
    for (int next = 0; next < std::ssize(arrivals_); ++next) {
        const Arrival at = arrivals_[next];
        const Cell player = stance_for(game, {at.cell, at.push.direction});
        for (const Direction direction : all_directions) {
            if (ways.joins(at.cell, player, stance_for(game, {at.cell, direction}))) {
                arrive({at.cell, direction}, next, at.pushes + 1,
                       at.turns + (direction == at.push.direction ? 0 : 1));
            }
        }
    }
    std::sort(targets_.begin(), targets_.end());
    targets_.erase(std::unique(targets_.begin(), targets_.end()), targets_.end());
    std::erase(targets_, box);
}

std::optional<std::vector<Push>> BoxRoutes::pushes_to(Cell target) const {
    if (!std::binary_search(targets_.begin(), targets_.end(), target)) {
        return std::nullopt;
    }
    const auto best = std::ranges::min_element(arrivals_, {}, [&](const Arrival& arrival) {
        return std::tuple(arrival.cell != target, arrival.pushes, arrival.turns);
    });
    std::vector<Push> pushes;
    for (auto index = best - arrivals_.begin(); index >= 0; index = arrivals_[index].previous) {
        pushes.push_back(arrivals_[index].push);
    }
    std::reverse(pushes.begin(), pushes.end());
    return pushes;
}

}  // namespace sokoscope
