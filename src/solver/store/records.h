#pragma once

#include <algorithm>
#include <bit>
#include <memory_resource>
#include <span>
#include <vector>

namespace sokoscope::solver {

// An array of records, each `width` values long. It grows a block at a time, so that growing never
// takes long and never moves a record.
template <typename Value>
class Records {
public:
    explicit Records(std::pmr::memory_resource* memory, std::size_t width = 1)
        : width_(width),
          block_bits_(std::bit_width(block_bytes / (sizeof(Value) * width + 1))),
          blocks_(memory) {}

    std::size_t size() const { return size_; }
    void clear() { size_ = 0; }

    Value& operator[](std::size_t index) { return blocks_[index >> block_bits_][place_of(index)]; }
    const Value& operator[](std::size_t index) const {
        return blocks_[index >> block_bits_][place_of(index)];
    }
    std::span<const Value> record(std::size_t index) const { return {&(*this)[index], width_}; }

    void push_back(const Value& value) { append({&value, 1}); }
    void append(std::span<const Value> record) {
        if (size_ >> block_bits_ == blocks_.size()) {
            blocks_.emplace_back(width_ << block_bits_);
        }
        std::ranges::copy(record, &(*this)[size_++]);
    }

private:
    static constexpr std::size_t block_bytes = 16 << 10;

    std::size_t place_of(std::size_t index) const {
        return (index & ((std::size_t{1} << block_bits_) - 1)) * width_;
    }

    std::size_t width_;
    std::size_t block_bits_;
    std::size_t size_ = 0;
    std::pmr::vector<std::pmr::vector<Value>> blocks_;
};

}  // namespace sokoscope::solver
