#pragma once

#include <optional>
#include <vector>

#include "search/record.h"

namespace sokoscope {

// `visited[box][player]`, which is all that a search of one box needs, filled from a record.
class VisitedArray {
public:
    static bool suits(const Level& level);

    // The search may be another than last time. True once it has caught up.
    bool follow(const Record& search, Clock::time_point deadline = Clock::time_point::max());

    // The first state stored there. It may be one of the future, if the search has gone back.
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
