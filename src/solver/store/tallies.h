#pragma once

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <vector>

namespace sokoscope::solver {

// Keeps a number for each hash, which is zero at first. It may forget a number, or confuse two
// hashes. So it may be used to steer a search, but never in a proof.
class Tallies {
public:
    explicit Tallies(std::pmr::memory_resource* memory) : slots_(first_slots, memory) {}

    std::uint32_t get(std::uint64_t hash) const {
        const Slot& slot = slots_[hash & (slots_.size() - 1)];
        return slot.check == hash >> 32 ? slot.tally : 0;
    }

    void set(std::uint64_t hash, std::uint32_t tally) {
        Slot& slot = slots_[hash & (slots_.size() - 1)];
        written_ += slot.check == hash >> 32 ? 0 : 1;
        slot = {static_cast<std::uint32_t>(hash >> 32), tally};
        if (written_ > slots_.size() / 2 && slots_.size() < most_slots) {
            // The table doubles. Copying it keeps every number, whichever half its hash now
            // selects.
            const auto half = std::ssize(slots_);
            slots_.resize(2 * slots_.size());
            std::copy_n(slots_.begin(), half, slots_.begin() + half);
        }
    }

private:
    static constexpr std::size_t first_slots = 512;
    static constexpr std::size_t most_slots = 1 << 20;

    struct Slot {
        std::uint32_t check = 0;
        std::uint32_t tally = 0;
    };

    std::pmr::vector<Slot> slots_;
    std::size_t written_ = 0;
};

}  // namespace sokoscope::solver
