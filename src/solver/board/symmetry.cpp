#include "solver/board/symmetry.h"

namespace sokoscope::solver {

std::vector<Symmetry> symmetries_of(const Maze& maze) {
    // The floor has columns 1 to `width` and rows 1 to `height`.
    const int stride = maze.stride();
    const int width = stride - 1;
    int height = 0;
    for (const Cell cell : maze.floor()) {
        height = cell / stride;
    }
    // The three bits of `kind` mirror the columns, mirror the rows, and swap rows with columns.
    std::vector<Symmetry> symmetries;
    for (int kind = 0; kind < (width == height ? 8 : 4); ++kind) {
        Symmetry symmetry(maze.cell_count());
        for (const Cell cell : maze.floor()) {
            const int x = (kind & 1) != 0 ? width + 1 - cell % stride : cell % stride;
            const int y = (kind & 2) != 0 ? height + 1 - cell / stride : cell / stride;
            symmetry[cell] = static_cast<Cell>((kind & 4) != 0 ? x * stride + y : y * stride + x);
        }
        const auto keeps = [&](const Bitboard& cells) {
            return image_of(cells, symmetry) == cells;
        };
        if (keeps(maze.floor()) && keeps(maze.goals()) && keeps(maze.start_boxes()) &&
            symmetry[maze.start_player()] == maze.start_player()) {
            symmetries.push_back(std::move(symmetry));
        }
    }
    return symmetries;
}

Bitboard image_of(const Bitboard& cells, const Symmetry& symmetry) {
    Bitboard image(cells.word_count());
    for (const Cell cell : cells) {
        image.add(symmetry[cell]);
    }
    return image;
}

// Comparing the player's cell is usually enough, so the boxes seldom have to be mapped.
int canonical_turn(std::span<const Symmetry> symmetries, const Bitboard& boxes, Cell player) {
    int best = 0;
    for (int turn = 1; turn < std::ssize(symmetries); ++turn) {
        const int difference = symmetries[turn][player] - symmetries[best][player];
        if (difference < 0 || (difference == 0 && std::ranges::lexicographical_compare(
                                                      image_of(boxes, symmetries[turn]).words(),
                                                      image_of(boxes, symmetries[best]).words()))) {
            best = turn;
        }
    }
    return best;
}

}  // namespace sokoscope::solver
