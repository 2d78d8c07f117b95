#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace sokoscope {

// An append-only array of records, each `width` items long. It grows a block at a time and never
// copies, where a vector would stall a frame and briefly need twice the memory.
template <typename Item>
class BlockArray {
public:
    explicit BlockArray(std::size_t width = 1)
        : width_(width),
          block_size_(std::bit_ceil(block_bytes / (width * sizeof(Item)) + 1)),
          block_shift_(std::countr_zero(block_size_)) {}

    std::size_t size() const { return size_; }
    std::size_t memory_bytes() const { return size_ * width_ * sizeof(Item); }

    // The record's first item; the rest follow it in memory.
    Item& operator[](std::size_t index) { return *address_of(index); }
    const Item& operator[](std::size_t index) const { return *address_of(index); }

    // The new record's contents are for the caller to write.
    Item& append() {
        if (next_ == block_end_) [[unlikely]] {
            add_block();
        }
        ++size_;
        return *std::exchange(next_, next_ + width_);
    }

private:
    static constexpr std::size_t block_bytes = std::size_t{32} * 1024;

    [[gnu::noinline]] void add_block() {
        blocks_.push_back(std::make_unique_for_overwrite<Item[]>(block_size_ * width_));
        next_ = blocks_.back().get();
        block_end_ = next_ + block_size_ * width_;
    }

    Item* address_of(std::size_t index) const {
        return &blocks_[index >> block_shift_][(index & (block_size_ - 1)) * width_];
    }

    std::size_t width_;
    std::size_t block_size_;
    std::size_t block_shift_;
    std::size_t size_ = 0;
    std::vector<std::unique_ptr<Item[]>> blocks_;
    Item* next_ = nullptr;
    Item* block_end_ = nullptr;
};

}  // namespace sokoscope
