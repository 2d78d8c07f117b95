#pragma once

#include <utility>
#include <vector>

#include "solver/board/maze.h"

namespace sokoscope::solver {

// How a box on some cell would divide the floor around it.
struct Surroundings {
    // For each side, a bit for every side that the player can walk to from it; 0 if it is blocked.
    std::array<std::uint8_t, 4> linked{};
    std::int8_t new_regions = 0;
    std::int8_t new_barriers = 0;
};

// Groups walls and boxes into clumps. Two of them are in the same clump if they touch at an edge or
// a corner. A new box divides the floor only if it touches the same clump in two separate places.
// So a look at its eight neighbours can replace a flood fill.
class Obstacles {
public:
    explicit Obstacles(const Maze& maze);

    void place(const Bitboard& boxes);
    // Takes one of the placed boxes off the board, and puts back the one lifted before.
    void lift(Cell box);

    bool is_free(int cell) const { return piece_[cell] == no_piece; }
    Surroundings around(Cell cell) const;

    // How many links between rooms the boxes block. A link is blocked where boxes join two separate
    // islands of wall.
    int barriers() const { return barriers_; }

private:
    // A piece is a box or a whole island of wall; the islands come first.
    using Piece = std::uint16_t;
    static constexpr Piece no_piece = 0;

    void join_clumps(Piece left_out);

    std::array<int, 8> ring_;  // Clockwise from above.
    std::vector<Piece> piece_;
    Piece last_island_ = 0;
    std::vector<Cell> boxes_;
    std::vector<std::pair<Piece, Piece>> contacts_;
    std::vector<Piece> clump_;  // For each piece, the lowest piece of its clump.
    Piece lifted_ = no_piece;
    int barriers_ = 0;
};

}  // namespace sokoscope::solver
