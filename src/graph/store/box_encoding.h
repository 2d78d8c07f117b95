#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/board.h"

namespace sokoscope {

// Writes a set of boxes in few words, so that equal sets give equal words. It usually takes a bit
// for each floor cell. For a few boxes on a large board, a sorted list of their cells is shorter.
class BoxEncoding {
public:
    using Word = std::uint32_t;
    using Bit = std::uint16_t;  // The place of a cell among the floor cells.

    BoxEncoding(const Board& board, std::size_t box_count);

    std::size_t words() const { return words_; }

    void pack(std::span<const Cell> boxes, Word* packed) const;
    void unpack(const Word* packed, std::vector<Cell>& boxes) const;
    void move_box(Word* packed, Cell from, Cell to) const;
    bool has_box(const Word* packed, Cell cell, Bit bit) const {
        return is_list_ ? list_has(packed, cell) : test(packed, bit);
    }
    [[gnu::always_inline]] bool is_solved(const Word* packed) const {
        return (*packed & first_mask_) == first_wanted_ && has_all_in_place(packed);
    }

    // Most boards that BFS can finish have fewer than 64 floor cells. Their boxes are one number.
    bool is_small() const { return is_small_; }
    static std::uint64_t small_boxes(const Word* packed) {
        return packed[0] | std::uint64_t{packed[1]} << 32;
    }
    std::uint64_t small_bit(Cell cell) const { return std::uint64_t{1} << bit_of(cell); }

    // Any set of floor cells can be written as bits, in bitset_words() words. The cells that are
    // not floor share one more bit, which is never set.
    std::size_t bitset_words() const { return floor_cells_.size() / 32 + 1; }
    Bit bit_of(Cell cell) const { return floor_index_[cell]; }
    Cell cell_of(unsigned bit) const { return floor_cells_[bit]; }
    static bool test(const Word* bits, unsigned bit) {
        return (bits[bit / 32] >> (bit % 32) & 1) != 0;
    }
    static void set(Word* bits, unsigned bit) { bits[bit / 32] |= Word{1} << (bit % 32); }
    static void clear(Word* bits, unsigned bit) { bits[bit / 32] &= ~(Word{1} << (bit % 32)); }

    // A list holds two cells in each word.
    static Cell list_item(const Word* list, std::size_t index) {
        return static_cast<Cell>(list[index / 2] >> (index % 2 * 16));
    }

private:
    bool list_has(const Word* list, Cell cell) const {
        std::size_t index = 0;
        while (index + 1 < box_count_ && list_item(list, index) < cell) {
            ++index;
        }
        return box_count_ > 0 && list_item(list, index) == cell;
    }
    bool has_all_in_place(const Word* packed) const;

    std::vector<Cell> floor_cells_;
    std::vector<Bit> floor_index_;  // By cell.
    std::size_t box_count_;
    bool is_small_;
    bool is_list_;
    std::size_t words_;

    std::vector<Word> goals_;  // As bits.
    int boxes_to_place_;
    // The first word alone shows that most sets of boxes are not solved.
    Word first_mask_ = 0;
    Word first_wanted_ = 0;
};

}  // namespace sokoscope
