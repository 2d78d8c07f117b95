#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "graph/state_store.h"
#include "search/frontier.h"

namespace sokoscope {

// The queue of one wave of a bidirectional search.
using Wave = std::deque<StateId>;

class Waves final : public Frontier {
public:
    explicit Waves(const Recorder& record) : record_(record) {}

    StateId take(Wave& wave);
    // The number of the state, if the wave that is not this one has visited it.
    std::optional<StateId> find_in_other(const Wave& wave, const State& state) const;

    std::size_t size() const override { return forward.size() + backward.size(); }

    Wave forward;
    Wave backward;

private:
    StateId at(std::size_t place) const override;  // The wave whose turn it is comes first.

    const Recorder& record_;
};

}  // namespace sokoscope
