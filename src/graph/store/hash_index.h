#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace sokoscope {

// Finds numbered records by their hash. The records themselves are kept elsewhere. The index is
// many small tables with linear probing. Each doubles by itself, so growing never holds up a frame.
class HashIndex {
public:
    // Two records may have the same hash, so `is_wanted` must compare the record itself.
    template <typename IsWanted>
    std::optional<std::uint32_t> find(std::uint64_t hash, IsWanted is_wanted) const {
        const std::vector<Slot>& slots = tables_[table_of(hash)].slots;
        if (slots.empty()) [[unlikely]] {
            return std::nullopt;
        }
        const std::size_t mask = slots.size() - 1;
        const auto tag = static_cast<std::uint32_t>(hash);
        for (std::size_t at = tag & mask; slots[at].record != no_record; at = (at + 1) & mask) {
            if (slots[at].tag == tag && is_wanted(slots[at].record)) {
                return slots[at].record;
            }
        }
        return std::nullopt;
    }

    void insert(std::uint64_t hash, std::uint32_t record);

    std::size_t memory_bytes() const { return slot_count_ * sizeof(Slot); }

private:
    static constexpr std::uint32_t no_record = UINT32_MAX;
    static constexpr int table_bits = 8;

    struct Slot {
        std::uint32_t tag = 0;  // The hash's low half, so that growing need not read the records.
        std::uint32_t record = no_record;
    };
    struct Table {
        std::vector<Slot> slots;
        std::size_t used = 0;
    };

    static std::size_t table_of(std::uint64_t hash) { return hash >> (64 - table_bits); }
    static void place(std::vector<Slot>& slots, Slot slot);

    std::array<Table, 1 << table_bits> tables_;
    std::size_t slot_count_ = 0;
};

}  // namespace sokoscope
