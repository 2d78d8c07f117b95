#pragma once

#include <vector>

#include "solver/mend/worth.h"

namespace sokoscope::solver {

// A square of the board small enough for one word, with the floor outside it summed up as rooms.
// The player's reach is found there many times as fast as on the whole board.
class Patch {
public:
    static constexpr int width = 8;
    static constexpr std::array<int, 4> offsets{-width, 1, width, -1};

    struct Reach {
        Word cells = 0;
        int worth = 0;  // With the rooms that they lead to.
    };

    explicit Patch(const Maze& maze) : maze_(maze) {}

    // The boxes outside the patch must then stay where they are.
    void place(Cell middle, const Bitboard& boxes, const Worth& worth);

    Cell cell_at(int bit) const { return origin_ + bit / width * maze_.offset(2) + bit % width; }
    Word bits_of(const Bitboard& cells) const;
    Word floor() const { return floor_; }
    std::size_t room_count() const { return rooms_.size(); }

    // The cells whose neighbour on that side is in the set.
    static Word beside(Word cells, Side side) {
        constexpr Word left_edge = 0x0101010101010101;
        switch (side) {
            case 0: return cells << width;
            case 1: return (cells & ~left_edge) >> 1;
            case 2: return cells >> width;
            default: return cells << 1 & ~left_edge;
        }
    }
    static Word widened(Word cells) {
        return cells | beside(cells, 0) | beside(cells, 1) | beside(cells, 2) | beside(cells, 3);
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
        int worth = worth_of_cell_ * count_bits(cells);
        for (const Room& room : rooms_) {
            worth += (cells & room.doors) != 0 ? room.worth : 0;
        }
        return {cells, worth};
    }

private:
    struct Room {
        Word doors;  // The cells of the patch beside it.
        int worth;
    };

    const Maze& maze_;
    int origin_ = 0;
    Word row_ = 0;  // The columns that are on the board.
    Word floor_ = 0;
    int worth_of_cell_ = 0;
    std::vector<Room> rooms_;
    std::vector<Word> passages_;  // The doors of each room that has several.
};

}  // namespace sokoscope::solver
