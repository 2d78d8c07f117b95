#pragma once

#include <vector>

#include "solver/board/maze.h"

namespace sokoscope::solver {

// What it is worth that the player can reach a cell.
struct Worth {
    int of(const Bitboard& cells) const {
        int sum = each * cells.count();
        for (const Cell cell : cells & prized) sum += extra[cell];
        return sum;
    }
    int each = 0;
    Bitboard prized;
    std::vector<int> extra;
};

// A square of the board small enough for one word, with the floor outside it summed up as rooms.
// The player's reach is found there many times as fast as on the whole board.
class Patch {
public:
    static constexpr int side = 8;
    static constexpr std::array<int, 4> offsets{-side, 1, side, -1};

    explicit Patch(const Maze& maze) : maze_(maze) {}

    // The boxes outside the patch must then stay where they are.
    void place(Cell centre, const Bitboard& boxes, const Worth& worth);

    Cell cell_at(int bit) const { return origin_ + bit / side * maze_.offset(2) + bit % side; }
    Word bits_of(const Bitboard& cells) const;
    Word floor() const { return floor_; }
    int room_count() const { return static_cast<int>(rooms_.size()); }

    // The cells whose neighbour on that side is in the set.
    static Word beside(Word cells, Side towards) {
        constexpr Word left_edge = 0x0101010101010101;
        switch (towards) {
            case 0: return cells << side;
            case 1: return (cells & ~left_edge) >> 1;
            case 2: return cells >> side;
            default: return cells << 1 & ~left_edge;
        }
    }
    static Word widened(Word cells) {
        return cells | beside(cells, 0) | beside(cells, 1) | beside(cells, 2) | beside(cells, 3);
    }

    struct Reach {
        Word cells = 0;
        int size = 0;  // With the rooms.
    };
    Reach reach_from(Word player, Word boxes) const {
        const Word free = floor_ & ~boxes;
        Word cells = player;
        for (Word known = 0; cells != known;) {
            for (const Word doors : through_) {
                cells |= (cells & doors) != 0 ? doors & free : 0;
            }
            known = cells;
            cells = widened(widened(cells) & free) & free;
            cells = widened(widened(cells) & free) & free;
            if (cells == known) {
              for (const Word doors : through_) cells |= (cells & doors) != 0 ? doors & free : 0;
            }
        }
        int size = each_ * count_bits(cells);
        for (const Room& room : rooms_) {
            size += (cells & room.doors) != 0 ? room.size : 0;
        }
        return {cells, size};
    }

private:
    struct Room {
        Word doors;  // The cells of the patch beside it.
        int size;
    };

    const Maze& maze_;
    int each_ = 0;
    int origin_ = 0;
    Word row_ = 0;  // The columns that are on the board.
    Word floor_ = 0;
    std::vector<Room> rooms_;
    std::vector<Word> through_;
};

}  // namespace sokoscope::solver
