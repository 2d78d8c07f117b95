#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "classroom/trace/state_space.h"

namespace sokoscope {

// For every state of a small level that can still be won: how far it is from a win.
class TrueDistances {
public:
    // Nothing if more states than that pass the deadlock rules, or once `should_stop` says so.
    static std::optional<TrueDistances> of(const Level& level, Metric metric,
                                           std::size_t most_states,
                                           const std::function<bool()>& should_stop);

    const StateSpace& states() const { return states_; }
    // Nothing for a doomed state.
    std::optional<int> from(StateId state) const;
    std::optional<int> from(const Position& position);

private:
    TrueDistances(const Level& level, Metric metric) : states_(level, metric) {}

    StateSpace states_;
    std::vector<int> distances_;
};

}  // namespace sokoscope
