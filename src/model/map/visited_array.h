#pragma once

#include <optional>
#include <vector>

#include "search/record.h"

namespace sokoscope {

// The array `visited[box][player]`, filled from a record. A search with one box needs no more than
// this.
class VisitedArray {
public:
    static bool suits(const Level& level);

    // It may be given a different search than last time. It returns true once it has caught up.
    bool follow(const Record& search, Clock::time_point deadline = Clock::time_point::max());

    // The first state that was stored there. If the search has gone back in time, that state may
    // still lie in the future.
    std::optional<StateId> at(Cell box, Cell player) const {
        const std::vector<StateId>& row = states_[box];
        return row.empty() || row[player] == none ? std::nullopt : std::optional(row[player]);
    }
    bool is_of(const Record& search) const { return serial_ == search.serial(); }

private:
    static constexpr StateId none = UINT32_MAX;

    std::uint64_t serial_ = 0;
    std::vector<std::vector<StateId>> states_;
    StateId read_ = 0;
};

}  // namespace sokoscope
