#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "deadlock/rule.h"

namespace sokoscope {

// What the expansion loop counts, beyond what the tree knows.
struct Tally {
    std::uint64_t generated = 0;
    std::uint64_t duplicates = 0;
    std::array<std::uint64_t, all_rules.size()> pruned{};
    std::vector<std::uint32_t> pushes_refused;  // By cell.
    std::vector<std::uint32_t> pushes_kept;
};

struct Checkpoint {
    std::uint64_t expansion = 0;
    std::size_t memory_bytes = 0;
    Tally tally;
};

// Evenly spaced copies of the tally, from expansion 0 on. When there are too many, every other one
// goes. Any earlier expansion is thus a checkpoint and a small share of the search away.
class History {
public:
    History(std::uint64_t spacing, std::size_t cell_count);

    bool is_due(std::uint64_t expansion) const {
        return expansion == checkpoints_.size() * spacing_;
    }
    void add(Checkpoint checkpoint);
    std::uint64_t spacing() const { return spacing_; }

    const Checkpoint& latest_until(std::uint64_t expansion) const;
    // Nothing if the search has not come to the next one yet.
    const Checkpoint* first_after(std::uint64_t expansion) const;

    std::size_t memory_bytes() const { return checkpoints_.size() * checkpoint_bytes_; }

private:
    std::uint64_t spacing_;
    std::size_t checkpoint_bytes_;
    std::size_t capacity_;
    std::vector<Checkpoint> checkpoints_;
};

}  // namespace sokoscope
