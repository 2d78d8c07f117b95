#pragma once

#include <bit>
#include <cstddef>
#include <memory>
#include <vector>

namespace sokoscope {

// An append-only array of records, each `width` items long. It grows a block at a time and never
// copies, where a vector would stall a frame and briefly need twice the memory.
//
// A `FixedWidth` of 0 leaves the width to the constructor, at some cost in speed.
template <typename Item, std::size_t FixedWidth = 1>
class BlockArray {
public:
    explicit BlockArray(std::size_t width = FixedWidth) : width_(width), shift_(shift_for(width)) {}

    std::size_t size() const { return size_; }
    std::size_t memory_bytes() const { return size_ * width() * sizeof(Item); }

    // The record's first item; the rest follow it in memory.
    Item& operator[](std::size_t index) { return blocks_[index >> shift()][offset_of(index)]; }
    const Item& operator[](std::size_t index) const {
        return blocks_[index >> shift()][offset_of(index)];
    }

    // The new record's contents are for the caller to write.
    Item& append() {
        if (offset_of(size_) == 0) [[unlikely]] {
            add_block();
        }
        return last_block_[offset_of(size_++)];
    }

private:
    static constexpr int shift_for(std::size_t width) {
        constexpr std::size_t block_bytes = std::size_t{32} * 1024;
        return std::bit_width(block_bytes / (width * sizeof(Item)));
    }
    std::size_t width() const { return FixedWidth > 0 ? FixedWidth : width_; }
    int shift() const { return FixedWidth > 0 ? shift_for(width()) : shift_; }
    std::size_t offset_of(std::size_t index) const {
        return (index & ((std::size_t{1} << shift()) - 1)) * width();
    }

    [[gnu::noinline]] void add_block() {
        blocks_.push_back(std::make_unique_for_overwrite<Item[]>(width() << shift()));
        last_block_ = blocks_.back().get();
    }

    std::size_t width_;
    int shift_;
    std::size_t size_ = 0;
    std::vector<std::unique_ptr<Item[]>> blocks_;
    Item* last_block_ = nullptr;
};

}  // namespace sokoscope
