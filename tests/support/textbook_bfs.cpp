#include "support/textbook_bfs.h"

#include <array>
#include <queue>
#include <set>

namespace sokoscope::test {
namespace {

struct TextbookEntry {
    std::string board;
    std::string path;
    int x = 0;
    int y = 0;
};

struct TextbookMove {
    int dx;
    int dy;
    char walk;
    char push;
};

constexpr std::array<TextbookMove, 4> textbook_moves{
    {{0, -1, 'u', 'U'}, {0, 1, 'd', 'D'}, {-1, 0, 'l', 'L'}, {1, 0, 'r', 'R'}}};

// No box is off goal, or no goal is bare.
bool is_won_board(const std::string& board) {
    return board.find('$') == std::string::npos || board.find_first_of(".+") == std::string::npos;
}

std::optional<TextbookEntry> after_move(const Grid& grid, const TextbookEntry& entry,
                                        const TextbookMove& move) {
    const auto index = [&](int steps) {
        return (entry.y + steps * move.dy) * (grid.width() + 1) + entry.x + steps * move.dx;
    };
    const auto symbol = [&](int steps) {
        const bool is_inside = grid.contains(entry.x + steps * move.dx, entry.y + steps * move.dy);
        return is_inside ? entry.board[index(steps)] : '#';
    };
    const bool pushes = symbol(1) == '$' || symbol(1) == '*';
    const char entered = symbol(pushes ? 2 : 1);
    if (entered != ' ' && entered != '.') {
        return std::nullopt;
    }
    TextbookEntry next{entry.board, entry.path + (pushes ? move.push : move.walk),
                       entry.x + move.dx, entry.y + move.dy};
    next.board[index(0)] = symbol(0) == '+' ? '.' : ' ';
    next.board[index(1)] = symbol(1) == '.' || symbol(1) == '*' ? '+' : '@';
    if (pushes) {
        next.board[index(2)] = entered == '.' ? '*' : '$';
    }
    return next;
}

}  // namespace

TextbookResult textbook_bfs(const Grid& grid) {
    const std::string start = grid.to_symbols();
    if (is_won_board(start)) {
        return {"", 1};
    }
    const auto player = static_cast<int>(start.find_first_of("@+"));
    std::set<std::string> visited{start};
    std::queue<TextbookEntry> queue;
    queue.push({start, "", player % (grid.width() + 1), player / (grid.width() + 1)});
    for (; !queue.empty(); queue.pop()) {
        for (const TextbookMove& move : textbook_moves) {
            std::optional<TextbookEntry> next = after_move(grid, queue.front(), move);
            if (!next || !visited.insert(next->board).second) {
                continue;
            }
            if (is_won_board(next->board)) {
                return {next->path, visited.size()};
            }
            queue.push(std::move(*next));
        }
    }
    return {std::nullopt, visited.size()};
}

}  // namespace sokoscope::test
