#include "deadlock/squares.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace sokoscope {

std::vector<Pull> pulls_from_goals(const Board& board) {
    std::vector<Pull> pulls;
    std::vector<bool> live(board.cell_count());
    const auto pull_from = [&](Cell from, int distance) {
        for (const Direction direction : all_directions) {
            const Cell to = board.neighbour(from, direction);
            if (board.is_floor(to) && board.is_floor(board.neighbour(to, direction)) && !live[to]) {
                live[to] = true;
                pulls.push_back({from, to, direction, distance + 1});
            }
        }
    };
    for (const Cell goal : board.floor_goals()) {
        live[goal] = true;
    }
    for (const Cell goal : board.floor_goals()) {
        pull_from(goal, 0);
    }
    // The list of pulls is also the queue.
    for (std::size_t next = 0; next < pulls.size();) {
        const Pull pull = pulls[next++];
        pull_from(pull.to, pull.distance);
    }
    return pulls;
}

std::vector<Cell> dead_squares(const Board& board) {
    if (board.has_spare_boxes()) {
        return {};
    }
    std::vector<bool> pulled_to(board.cell_count());
    for (const Pull& pull : pulls_from_goals(board)) {
        pulled_to[pull.to] = true;
    }
    std::vector<Cell> dead;
    std::ranges::copy_if(board.floor_cells(), std::back_inserter(dead),
                         [&](Cell cell) { return !board.is_goal(cell) && !pulled_to[cell]; });
    return dead;
}

std::vector<std::uint16_t> push_distances(const Board& board, std::vector<Cell> from_cells) {
    std::vector<std::uint16_t> distances(board.cell_count(), out_of_reach);
    std::vector<Cell> queue = std::move(from_cells);
    for (const Cell cell : queue) {
        distances[cell] = 0;
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell from = queue[next];
        for (const Direction direction : all_directions) {
            const Cell to = board.neighbour(from, direction);
            if (has_room_to_push(board, from, direction) && distances[to] == out_of_reach) {
                distances[to] = distances[from] + 1;
                queue.push_back(to);
            }
        }
    }
    return distances;
}

Evidence square_evidence(const Board& board, Cell box) {
    const std::vector<std::uint16_t> distances = push_distances(board, box);
    Evidence evidence{Rule::squares,
                      {box},
                      {},
                      "However this box is pushed from here, it can never reach a goal."};
    std::ranges::copy_if(board.floor_cells(), std::back_inserter(evidence.cells),
                         [&](Cell cell) { return distances[cell] != out_of_reach; });
    return evidence;
}

std::vector<Cell> dead_squares_for_pulls(const Board& board, const std::vector<Cell>& start_boxes) {
    const std::vector<std::uint16_t> distances = push_distances(board, start_boxes);
    std::vector<Cell> dead = board.floor_cells();
    std::erase_if(dead, [&](Cell cell) { return distances[cell] != out_of_reach; });
    return dead;
}

Evidence pull_evidence(Cell box) {
    return {Rule::squares,
            {box},
            {},
            "However this box is pulled from here, it can never get back to where a box starts."};
}

}  // namespace sokoscope
