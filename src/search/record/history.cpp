#include "search/record/history.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace sokoscope {
namespace {

constexpr std::size_t most_checkpoints = 512;
constexpr std::size_t history_budget_bytes = std::size_t{8} << 20;

}  // namespace

std::uint64_t Tally::log_length() const {
    return std::accumulate(notes.begin(), notes.end(), std::uint64_t{0});
}

History::History(std::uint64_t spacing, std::size_t cell_count)
    : spacing_(spacing),
      checkpoint_bytes_(sizeof(Checkpoint) + 2 * cell_count * sizeof(std::uint32_t)),
      capacity_(
          std::min(most_checkpoints, std::bit_floor(history_budget_bytes / checkpoint_bytes_))) {}

void History::add(Checkpoint checkpoint) {
    if (checkpoints_.size() == capacity_) {
        spacing_ *= 2;
        std::erase_if(checkpoints_, [&](const Checkpoint& each) {
            return each.tally.expanded() % spacing_ != 0;
        });
    }
    checkpoints_.push_back(std::move(checkpoint));
}

const Checkpoint& History::latest_until(std::uint64_t expansion) const {
    return checkpoints_[std::min<std::uint64_t>(expansion / spacing_, checkpoints_.size() - 1)];
}

const Checkpoint* History::first_after(std::uint64_t expansion) const {
    const std::size_t index = expansion / spacing_ + 1;
    return index < checkpoints_.size() ? &checkpoints_[index] : nullptr;
}

}  // namespace sokoscope
