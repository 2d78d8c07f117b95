#include "solver/board/maze.h"

#include <algorithm>

namespace sokoscope::solver {

Maze::Maze(const Level& level, std::span<const Cell> fixed)
    : level_stride_(level.board.offset(Direction::down)),
      fixed_(fixed.begin(), fixed.end()),
      to_place_(level.board.boxes_to_place()) {
    const Board& board = level.board;
    const std::vector<Cell> cells = player_region(board, {level.start.player, fixed_});
    const auto [top, bottom] = std::ranges::minmax(cells);
    const auto [left, right] =
        std::ranges::minmax(cells, {}, [&](Cell cell) { return board.x_of(cell); });

    // One column of wall serves as both the left and the right edge.
    stride_ = board.x_of(right) - board.x_of(left) + 2;
    offsets_ = {-stride_, 1, stride_, -1};
    level_origin_ = board.cell_at(board.x_of(left) - 1, board.y_of(top) - 1);

    floor_ = goals_ = start_boxes_ = Bitboard((maze_cell(bottom) + stride_ + 1) / 64 + 1);
    for (const Cell cell : cells) {
        floor_.add(maze_cell(cell));
        if (board.is_goal(cell)) {
            goals_.add(maze_cell(cell));
        }
        if (level.start.has_box(cell)) {
            start_boxes_.add(maze_cell(cell));
        }
    }
    start_player_ = maze_cell(level.start.player);
    for (const Cell box : start_boxes_) {
        start_weights_.push_back(level.start.weight_at(level_cell(box)));
    }
    box_count_ = start_boxes_.count();
    to_place_ -= std::ranges::count_if(fixed_, [&](Cell cell) { return board.is_goal(cell); });
    balanced_ = spare_boxes() == 0 && spare_goals() == 0;
}

inline Word Maze::widened_word(const Bitboard& cells, int index) const {
    return cells.word(index) | cells.word_beside(index, -1) | cells.word_beside(index, 1) |
           cells.word_beside(index, -stride_) | cells.word_beside(index, stride_);
}

Bitboard Maze::widened(const Bitboard& cells) const {
    Bitboard result = no_cells();
    for (int index = 0; index < word_count(); ++index) {
        result.word(index) = widened_word(cells, index);
    }
    return result;
}

// Flood-fills one word of 64 cells at a time. After filling a word it goes back to the earlier
// words, because the region may have spilled into them.
void Maze::flood_words(Bitboard& region, const Bitboard& open, int first, int last) const {
    const int spill = stride_ / 64 + 1;
    // If a row is longer than a word, only spilling reaches the next row.
    const int row = stride_ < 64 ? stride_ : 0;
    const int end = word_count() - 1;
    last = std::min(last, end);
    for (int index = std::max(first, 0); index <= last;) {
        const Word free = open.word(index);
        Word known = region.word(index);
        Word grown = widened_word(region, index) & free;
        if ((grown & ~known) == 0) {
            ++index;
            continue;
        }
        do {
            known = grown;
            grown |= (grown << row | grown >> row | grown >> 1) & free;
            grown |= (grown << row | grown >> row | grown >> 1) & free;
            // An addition carries a bit along a whole stretch of free cells at once.
            grown |= ((free + grown) ^ free) & free;
        } while (grown != known);
        region.word(index) |= grown;
        last = std::min(std::max(last, index + spill), end);
        index = std::max(index - spill, 0);
    }
}

void Maze::flood(Bitboard& region, const Bitboard& open) const {
    flood_words(region, open, 0, word_count());
}

Bitboard Maze::region_of(Cell cell, const Bitboard& open) const {
    Bitboard region = just(cell);
    flood_words(region, open, (cell - stride_) / 64, (cell + stride_) / 64);
    return region;
}

Situation Maze::after(const Situation& before, Cell from, Cell to, Side side) const {
    Bitboard boxes = before.boxes;
    boxes.move(from, to);
    return situation(boxes, to + offset(side));
}

int Maze::count_regions(const Bitboard& boxes) const {
    int regions = 0;
    for (Bitboard rest = floor_ - boxes; !rest.empty(); ++regions) {
        rest = rest - region_of(rest.first(), rest);
    }
    return regions;
}

std::vector<Cell> Maze::final_players() const {
    std::vector<Cell> players;
    for (Bitboard rest = floor_ - goals_; !rest.empty();) {
        players.push_back(rest.first());
        rest = rest - region_of(rest.first(), rest);
    }
    return players;
}

void Maze::walk_distances(const Bitboard& sources, const Bitboard& open,
                          std::vector<int>& steps) const {
    steps.assign(cell_count(), unreachable);
    std::array<Cell, sizeof(Bitboard) * 8> queue;
    int length = 0;
    for (const Cell source : sources) {
        steps[source] = 0;
        queue[length++] = source;
    }
    for (int next = 0; next < length; ++next) {
        for (const int offset : offsets_) {
            const Cell cell = queue[next] + offset;
            if (open.has(cell) && steps[cell] == unreachable) {
                steps[cell] = steps[queue[next]] + 1;
                queue[length++] = cell;
            }
        }
    }
}

Cell Maze::maze_cell(Cell level_cell) const {
    const int shifted = level_cell - level_origin_;
    return static_cast<Cell>(shifted / level_stride_ * stride_ + shifted % level_stride_);
}

std::vector<BoxMove> Maze::maze_pushes(std::span<const Push> pushes) const {
    constexpr std::array behind{bottom_side, top_side, right_side, left_side};
    std::vector<BoxMove> converted(pushes.size());
    std::ranges::transform(pushes, converted.begin(), [&](Push push) {
        return BoxMove{maze_cell(push.box), behind[index_of(push.direction)]};
    });
    return converted;
}

Cell Maze::level_cell(Cell cell) const {
    return static_cast<Cell>(level_origin_ + cell / stride_ * level_stride_ + cell % stride_);
}

Push Maze::level_push(BoxMove push) const {
    constexpr std::array away{Direction::down, Direction::left, Direction::up, Direction::right};
    return {level_cell(push.box), away[push.side]};
}

std::vector<Push> Maze::level_pushes(std::span<const BoxMove> pushes) const {
    std::vector<Push> converted(pushes.size());
    std::ranges::transform(pushes, converted.begin(),
                           [&](BoxMove push) { return level_push(push); });
    return converted;
}

Position Maze::level_position(const Bitboard& boxes, Cell player) const {
    Position position{level_cell(player), fixed_};
    for (const Cell box : boxes) {
        position.boxes.push_back(level_cell(box));
    }
    std::ranges::sort(position.boxes);
    return position;
}

}  // namespace sokoscope::solver
