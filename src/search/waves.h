#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "graph/state_store.h"
#include "search/frontier.h"

namespace sokoscope {

// The queue of one wave of a bidirectional search.
class Wave {
public:
    bool empty() const { return states_.empty(); }
    std::size_t size() const { return states_.size(); }
    void add(StateId state) { states_.push_back(state); }

private:
    friend class Waves;

    std::deque<StateId> states_;
};

class Waves final : public Frontier {
public:
    explicit Waves(const Recorder& record) : record_(record) {}

    StateId take(Wave& wave);
    // The number of the state, if the wave that is not this one has visited it.
    std::optional<StateId> find_in_other(const Wave& wave, const State& state) const;

    // The wave whose turn it is comes first.
    std::vector<StateId> first(std::size_t most) const override;
    std::vector<StateId> sample(std::size_t stride) const override;
    std::size_t memory_bytes() const override {
        return (forward.size() + backward.size()) * sizeof(StateId);
    }

    Wave forward;
    Wave backward;

private:
    StateId in_turn(std::size_t place) const;

    const Recorder& record_;
};

}  // namespace sokoscope
