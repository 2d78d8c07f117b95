#include "classroom/contest/one_box_search.h"

#include <utility>

namespace sokoscope {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, contest_slip_count> slip_words{{
    {"start-blocks-player", "the player cannot return to the square where it starts (S)"},
    {"start-blocks-box", "the box cannot be pushed onto the player's starting square (S)"},
    {"box-start-is-wall", "the square where the box starts stays blocked after the box has left"},
    {"goal-blocks-player", "the player cannot walk over the goal"},
    {"edge-is-wall", "the outermost rows and columns count as walls"},
    {"key-without-boxes", "a visited state is only the player's square, without the box"},
    {"visited-not-cleared", "the visited states are not cleared between cases"},
    {"gives-up", "there is a limit on the number of states"},
}};

}  // namespace

std::string_view name_of(ContestSlip slip) {
    return slip_words[static_cast<int>(slip)].first;
}

std::string_view phrase_of(ContestSlip slip) {
    return slip_words[static_cast<int>(slip)].second;
}

bool has_one_box(const Level& level) {
    return level.board.box_count() == 1 && level.board.goal_count() == 1;
}

int OneBoxSearch::place_of(const Board& board, Cell cell) const {
    return (board.y_of(cell) + 1) * side_ + board.x_of(cell) + 1;
}

std::vector<std::uint8_t> OneBoxSearch::passable_places(const Level& level) const {
    using enum ContestSlip;
    const Board& board = level.board;
    std::vector<std::uint8_t> passable(side_ * side_);
    for (const Cell cell : board.floor_cells()) {
        const int x = board.x_of(cell);
        const int y = board.y_of(cell);
        const bool on_edge = x == 0 || y == 0 || x == board.width() - 1 || y == board.height() - 1;
        const bool is_start = cell == level.start.player;
        if ((on_edge && has(edge_is_wall)) ||
            (level.start.has_box(cell) && has(box_start_is_wall))) {
            continue;
        }
        const bool stops_player = (is_start && has(start_blocks_player)) ||
                                  (board.is_goal(cell) && has(goal_blocks_player));
        passable[place_of(board, cell)] =
            (stops_player ? 0 : for_player) | (is_start && has(start_blocks_box) ? 0 : for_box);
    }
    return passable;
}

OneBoxResult OneBoxSearch::solve(const Level& level) {
    const Board& board = level.board;
    const std::size_t places = side_ * side_;
    if (visited_.empty() || !has(ContestSlip::visited_not_cleared)) {
        visited_.assign(places * places, false);
    }
    if (is_solved(board, level.start) || level.start.boxes.empty()) {
        return {is_solved(board, level.start) ? 0 : no_length, 1};
    }
    const std::vector<std::uint8_t> passable = passable_places(level);
    const int goal = board.floor_goals().empty() ? 0 : place_of(board, board.floor_goals()[0]);
    const std::array offsets{-side_, side_, -1, 1};
    const std::size_t box_stride = has(ContestSlip::key_without_box) ? 0 : places;

    OneBoxResult result;
    std::vector<std::pair<int, int>> layer;
    const auto store = [&](int player, int box) {
        visited_[box * box_stride + player] = true;
        layer.emplace_back(player, box);
        ++result.states;
    };
    store(place_of(board, level.start.player), place_of(board, level.start.boxes[0]));
    for (int depth = 1; !layer.empty(); ++depth) {
        for (const auto& [player, box] : std::exchange(layer, {})) {
            for (const Direction direction : variant_.order) {
                const int next = player + offsets[index_of(direction)];
                const int next_box = next == box ? box + offsets[index_of(direction)] : box;
                const bool is_free = next == box ? (passable[next_box] & for_box) != 0
                                                 : (passable[next] & for_player) != 0;
                if (!is_free || visited_[next_box * box_stride + next]) {
                    continue;
                }
                store(next, next_box);
                if (next_box == goal || result.states > variant_.most_states) {
                    result.length = next_box == goal ? depth : no_length;
                    return result;
                }
            }
        }
    }
    return result;
}

}  // namespace sokoscope
