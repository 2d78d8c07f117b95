#pragma once

#include <bit>
#include <cstddef>
#include <memory>
#include <vector>

namespace sokoscope {

// An array of records that only grows, a block at a time. A vector would copy itself as it grows,
// which holds up a frame and briefly needs twice the memory. Each record is `width` items long.
//
// A `FixedWidth` of 0 leaves the width to the constructor.
template <typename Item, std::size_t FixedWidth = 1>
class BlockArray {
public:
    explicit BlockArray(std::size_t width = FixedWidth) : width_(width) {}

    std::size_t size() const { return size_; }
    std::size_t memory_bytes() const {
        return (size_ - forgotten_ * block_size) * width() * sizeof(Item);
    }

    // The record's first item; the rest follow it in memory.
    Item& operator[](std::size_t index) { return blocks_[index / block_size][offset_of(index)]; }
    const Item& operator[](std::size_t index) const {
        return blocks_[index / block_size][offset_of(index)];
    }

    // The caller must fill in the new record.
    Item& append() {
        if (size_ % block_size == 0) [[unlikely]] {
            add_block();
        }
        return last_block_[offset_of(size_++)];
    }

    // Frees all blocks but the last. Their records must not be read again.
    void forget_past() {
        for (; forgotten_ + 1 < blocks_.size(); ++forgotten_) {
            blocks_[forgotten_].reset();
        }
    }

private:
    // The records in a block. It is a power of two, which makes division quick.
    static constexpr std::size_t block_size =
        FixedWidth == 1 ? std::bit_ceil(std::size_t{32} * 1024 / sizeof(Item) + 1) : 1024;

    std::size_t width() const { return FixedWidth > 0 ? FixedWidth : width_; }
    std::size_t offset_of(std::size_t index) const { return index % block_size * width(); }

    [[gnu::noinline]] void add_block() {
        blocks_.push_back(std::make_unique_for_overwrite<Item[]>(width() * block_size));
        last_block_ = blocks_.back().get();
    }

    std::size_t width_;
    std::size_t size_ = 0;
    std::size_t forgotten_ = 0;  // In blocks.
    std::vector<std::unique_ptr<Item[]>> blocks_;
    Item* last_block_ = nullptr;
};

}  // namespace sokoscope
