#include "search/store/packing.h"

#include <algorithm>
#include <bit>

namespace sokoscope {
namespace {

std::size_t list_words(std::size_t cells) {
    return (cells + 1) / 2;
}

void set_list_item(Packing::Word* list, std::size_t index, Cell cell) {
    list[index / 2] ^= static_cast<Packing::Word>(Packing::list_item(list, index) ^ cell)
                       << (index % 2 * 16);
}

}  // namespace

Packing::Packing(const Board& board, std::size_t box_count)
    : floor_cells_(board.floor_cells()),
      floor_index_(board.cell_count(), floor_cells_.size()),
      box_count_(box_count),
      is_list_(list_words(box_count) < bitset_words()),
      words_(is_list_ ? list_words(box_count) : bitset_words()) {
    for (std::size_t index = 0; index < floor_cells_.size(); ++index) {
        floor_index_[floor_cells_[index]] = index;
    }
}

void Packing::pack(std::span<const Cell> boxes, Word* packed) const {
    std::fill_n(packed, words_, 0);
    for (std::size_t index = 0; index < box_count_; ++index) {
        if (is_list_) {
            set_list_item(packed, index, boxes[index]);
        } else {
            set(packed, bit_of(boxes[index]));
        }
    }
}

void Packing::unpack(const Word* packed, std::vector<Cell>& boxes) const {
    boxes.resize(box_count_);
    if (is_list_) {
        for (std::size_t index = 0; index < box_count_; ++index) {
            boxes[index] = list_item(packed, index);
        }
        return;
    }
    auto box = boxes.begin();
    for (std::size_t word = 0; word < words_; ++word) {
        for (Word bits = packed[word]; bits != 0; bits &= bits - 1) {
            *box++ = floor_cells_[word * 32 + std::countr_zero(bits)];
        }
    }
}

void Packing::move_box(Word* packed, Cell from, Cell to) const {
    if (!is_list_) {
        clear(packed, bit_of(from));
        set(packed, bit_of(to));
        return;
    }
    std::size_t gap = 0;
    while (list_item(packed, gap) != from) {
        ++gap;
    }
    for (; gap > 0 && list_item(packed, gap - 1) > to; --gap) {
        set_list_item(packed, gap, list_item(packed, gap - 1));
    }
    for (; gap + 1 < box_count_ && list_item(packed, gap + 1) < to; ++gap) {
        set_list_item(packed, gap, list_item(packed, gap + 1));
    }
    set_list_item(packed, gap, to);
}

}  // namespace sokoscope
