#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "core/board.h"

namespace sokoscope::solver {

using Word = std::uint64_t;

// std::popcount would be a slow library call, since not every x86-64 has the instruction.
constexpr int count_bits(Word bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

// A set of cells, one bit each, so that a few instructions work on 64 cells. It has room for the
// largest board but touches only the words that its own board needs.
class Bitboard {
public:
    class Iterator {
    public:
        explicit Iterator(const Bitboard& set) : set_(&set), rest_(set.word(0)) { skip_empty(); }
        Cell operator*() const { return static_cast<Cell>(index_ * 64 + std::countr_zero(rest_)); }
        bool operator==(std::default_sentinel_t) const { return rest_ == 0; }
        void operator++() {
            rest_ &= rest_ - 1;
            skip_empty();
        }

    private:
        void skip_empty() {
            while (rest_ == 0 && ++index_ < set_->size_) {
                rest_ = set_->word(index_);
            }
        }

        const Bitboard* set_;
        Word rest_;
        int index_ = 0;
    };

    explicit Bitboard(int words = 0) : size_(words) {
        std::memset(words_.data(), 0, small_bytes);
        if (size_ > small_size) {
            std::memset(words_.data(), 0, used_bytes());
        }
    }
    explicit Bitboard(std::span<const Word> words) : Bitboard(static_cast<int>(words.size())) {
        std::ranges::copy(words, words_.begin() + margin);
    }
    Bitboard(const Bitboard& other) { copy(other); }
    Bitboard& operator=(const Bitboard& other) {
        if (this != &other) {
            copy(other);
        }
        return *this;
    }

    int word_count() const { return size_; }
    Word word(int index) const { return words_[margin + index]; }
    Word& word(int index) { return words_[margin + index]; }
    std::span<const Word> words() const { return {&words_[margin], std::size_t(size_)}; }

    // Has a bit for each cell of the word, which is set if the cell `offset` further on is in the
    // set.
    Word word_beside(int index, int offset) const {
        const int first = index + (offset >> 6);
        const int shift = offset & 63;
        return word(first) >> shift | word(first + 1) << 1 << (63 - shift);
    }

    bool has(int cell) const { return (word(cell >> 6) >> (cell & 63) & 1) != 0; }
    void add(int cell) { word(cell >> 6) |= Word{1} << (cell & 63); }
    void remove(int cell) { word(cell >> 6) &= ~(Word{1} << (cell & 63)); }
    void move(int from, int to) {
        remove(from);
        add(to);
    }

    Iterator begin() const { return Iterator(*this); }
    std::default_sentinel_t end() const { return {}; }
    Cell first() const { return *begin(); }
    Cell last() const {
        int index = size_ - 1;
        while (index > 0 && word(index) == 0) {
            --index;
        }
        return static_cast<Cell>(index * 64 + std::bit_width(word(index) >> 1));
    }
    bool empty() const { return !meets(*this); }
    int count() const {
        int total = 0;
        for (const Word bits : words()) {
            total += count_bits(bits);
        }
        return total;
    }

    bool meets(const Bitboard& other) const {
        return any(other, [](Word a, Word b) { return a & b; });
    }
    bool within(const Bitboard& other) const {
        return !any(other, [](Word a, Word b) { return a & ~b; });
    }
    bool operator==(const Bitboard& other) const {
        return !any(other, [](Word a, Word b) { return a ^ b; });
    }

    Bitboard operator|(const Bitboard& other) const {
        return combined(other, [](Word a, Word b) { return a | b; });
    }
    Bitboard operator&(const Bitboard& other) const {
        return combined(other, [](Word a, Word b) { return a & b; });
    }
    Bitboard operator-(const Bitboard& other) const {
        return combined(other, [](Word a, Word b) { return a & ~b; });
    }

private:
    // Zero words at both ends let word_beside() look two rows past the board.
    static constexpr int margin = 5;
    static constexpr int capacity = (max_board_side + 5) * (max_board_side + 5) / 64;
    // Most boards fit in this many words. Copying a fixed size is faster than calling memcpy.
    static constexpr int small_size = 8;
    static constexpr std::size_t small_bytes = (small_size + 2 * margin) * sizeof(Word);

    std::size_t used_bytes() const { return (size_ + 2 * margin) * sizeof(Word); }

    void copy(const Bitboard& other) {
        size_ = other.size_;
        if (size_ > small_size) {
            std::memcpy(words_.data(), other.words_.data(), used_bytes());
        } else {
            std::memcpy(words_.data(), other.words_.data(), small_bytes);
        }
    }

    template <typename Operation>
    bool any(const Bitboard& other, Operation operation) const {
        Word found = 0;
        for (int index = 0; index < size_; ++index) {
            found |= operation(word(index), other.word(index));
        }
        return found != 0;
    }

    template <typename Operation>
    Bitboard combined(const Bitboard& other, Operation operation) const {
        Bitboard result(size_);
        for (int index = 0; index < size_; ++index) {
            result.word(index) = operation(word(index), other.word(index));
        }
        return result;
    }

    int size_;
    std::array<Word, capacity + 2 * margin> words_;
};

constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93;
    return hash ^ hash >> 29;
}

inline std::uint64_t hash_of(std::span<const Word> words, std::uint64_t seed) {
    std::uint64_t hash = mix(1, seed << 1);
    for (const Word word : words) {
        hash = mix(hash, word);
    }
    return hash;
}

}  // namespace sokoscope::solver
