#include "graph/store/box_encoding.h"

#include <algorithm>
#include <bit>

namespace sokoscope {
namespace {

std::size_t list_words(std::size_t cells) {
    return (cells + 1) / 2;
}

void set_list_item(BoxEncoding::Word* list, std::size_t index, Cell cell) {
    list[index / 2] ^= static_cast<BoxEncoding::Word>(BoxEncoding::list_item(list, index) ^ cell)
                       << (index % 2 * 16);
}

}  // namespace

BoxEncoding::BoxEncoding(const Board& board, std::size_t box_count)
    : floor_cells_(board.floor_cells()),
      floor_index_(board.cell_count(), floor_cells_.size()),
      box_count_(box_count),
      is_small_(bitset_words() <= 2),
      is_list_(!is_small_ && list_words(box_count) < bitset_words()),
      // Even an empty list has a word, so that there is always a first one.
      words_(is_small_  ? 2
             : is_list_ ? std::max<std::size_t>(list_words(box_count), 1)
                        : bitset_words()),
      goals_(std::max(words_, bitset_words())),
      boxes_to_place_(board.boxes_to_place()) {
    for (std::size_t index = 0; index < floor_cells_.size(); ++index) {
        floor_index_[floor_cells_[index]] = index;
    }
    for (const Cell goal : board.floor_goals()) {
        set(goals_.data(), bit_of(goal));
    }
    if (box_count == board.floor_goals().size()) {
        std::vector<Word> solved(words_);
        pack(board.floor_goals(), solved.data());
        first_mask_ = ~Word{0};
        first_wanted_ = solved[0];
    }
}

bool BoxEncoding::has_all_in_place(const Word* packed) const {
    int placed = 0;
    for (std::size_t index = 0; index < (is_list_ ? box_count_ : words_); ++index) {
        placed += is_list_ ? static_cast<int>(test(goals_.data(), bit_of(list_item(packed, index))))
                           : std::popcount(packed[index] & goals_[index]);
    }
    return placed == boxes_to_place_;
}

void BoxEncoding::pack(std::span<const Cell> boxes, Word* packed) const {
    std::fill_n(packed, words_, 0);
    for (std::size_t index = 0; index < box_count_; ++index) {
        if (is_list_) {
            set_list_item(packed, index, boxes[index]);
        } else {
            set(packed, bit_of(boxes[index]));
        }
    }
}

void BoxEncoding::unpack(const Word* packed, std::vector<Cell>& boxes) const {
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

void BoxEncoding::move_box(Word* packed, Cell from, Cell to) const {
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
