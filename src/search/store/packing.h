#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/board.h"

namespace sokoscope {

// Writes a set of boxes in as few words as it can: a bit for each floor cell, or, for few boxes on
// a large board, a sorted list of cells. Equal sets give equal words.
class Packing {
public:
    using Word = std::uint32_t;
    using Bit = std::uint16_t;  // A cell's place in a set of floor cells.

    Packing(const Board& board, std::size_t box_count);

    std::size_t words() const { return words_; }

    void pack(std::span<const Cell> boxes, Word* packed) const;
    void unpack(const Word* packed, std::vector<Cell>& boxes) const;
    void move_box(Word* packed, Cell from, Cell to) const;
    bool has_box(const Word* packed, Cell cell, Bit bit) const {
        return is_list_ ? list_has(packed, cell) : test(packed, bit);
    }

    // Any set of floor cells as bits, in bitset_words() words. All other cells share one more
    // bit, which is never set.
    std::size_t bitset_words() const { return floor_cells_.size() / 32 + 1; }
    Bit bit_of(Cell cell) const { return floor_index_[cell]; }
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

    const std::vector<Cell>& floor_cells_;
    std::vector<Bit> floor_index_;  // By cell.
    std::size_t box_count_;
    bool is_list_;
    std::size_t words_;
};

inline std::uint64_t hash_of_words(std::span<const Packing::Word> words) {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    std::uint64_t hash = 0;
    for (const Packing::Word word : words) {
        hash = (hash ^ word) * golden_ratio;
        hash ^= hash >> 32;
    }
    return hash;
}

// A packed set of boxes, to be read in place.
struct PackedBoxes {
    const Packing& packing;
    const Packing::Word* words;

    bool contains(Cell cell) const { return contains(cell, packing.bit_of(cell)); }
    bool contains(Cell cell, Packing::Bit bit) const { return packing.has_box(words, cell, bit); }
};

}  // namespace sokoscope
