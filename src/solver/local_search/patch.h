#pragma once

#include <vector>

#include "solver/local_search/mobility.h"

namespace sokoscope::solver {

// A square of 8 x 8 cells, which fits in one machine word. Each connected piece of floor outside it
// is summed up as a room. A flood fill here is many times faster than on the whole board.
class Patch {
public:
    static constexpr int width = 8;
    static constexpr std::array<int, 4> offsets{-width, 1, width, -1};

    struct Reach {
        Word cells = 0;
        int mobility = 0;  // Includes the rooms that those cells lead to.
    };

    explicit Patch(const Maze& maze)
        : maze_(maze), row_count_(maze.floor().last() / maze.stride() + 1) {}

    // Centres the patch on a cell. After this, the boxes outside the patch must not move.
    void place(Cell middle, const Bitboard& boxes, const Mobility& mobility);

    Cell cell_at(int bit) const { return origin_ + bit / width * maze_.stride() + bit % width; }
    Word bits_of(const Bitboard& cells) const;
    Word floor() const { return floor_; }
    Bitboard cells() const {
        Bitboard cells = maze_.no_cells();
        for (Word bits = floor_; bits != 0; bits &= bits - 1) {
            cells.add(cell_at(std::countr_zero(bits)));
        }
        return cells;
    }
    std::size_t room_count() const { return rooms_.size(); }

    // The cells whose neighbour on that side is in the set.
    static Word beside(Word cells, Side side) {
        constexpr Word left_edge = 0x0101010101010101;
        switch (side) {
            case top_side: return cells << width;
            case right_side: return (cells & ~left_edge) >> 1;
            case bottom_side: return cells >> width;
            default: return cells << 1 & ~left_edge;
        }
    }
    static Word widened(Word cells) {
        return cells | beside(cells, top_side) | beside(cells, right_side) |
               beside(cells, bottom_side) | beside(cells, left_side);
    }

    Reach reach_from(Word cells, Word boxes) const {
        const Word free = floor_ & ~boxes;
        for (Word known = 0; cells != known;) {
            known = cells;
            for (const Word doors : passages_) {
                cells |= (cells & doors) != 0 ? doors & free : 0;
            }
            for (int step = 0; step < 4; ++step) {
                cells = widened(cells) & free;
            }
        }
        int mobility = cell_weight_ * count_bits(cells);
        for (const Room& room : rooms_) {
            mobility += (cells & room.doors) != 0 ? room.mobility : 0;
        }
        return {cells, mobility};
    }

private:
    struct Room {
        Word doors;  // The cells of the patch that touch the room.
        int mobility;
    };

    const Maze& maze_;
    int row_count_;
    int origin_ = 0;
    Word row_ = 0;  // The columns that are on the board.
    Word floor_ = 0;
    int cell_weight_ = 0;
    std::vector<Room> rooms_;
    std::vector<Word> passages_;  // The doors of each room that has several.
};

}  // namespace sokoscope::solver
