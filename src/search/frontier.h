#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "search/algorithm.h"

namespace sokoscope {

struct Recorder;
struct State;

// The states that are stored but not yet expanded, as the screen reads them. Each kind keeps them
// in a deque, which grows without ever stopping to copy itself.
class Frontier {
public:
    virtual ~Frontier() = default;

    // Up to `most` states, in the order in which they would be taken.
    virtual std::vector<StateId> first(std::size_t most) const = 0;
    // One state in every `stride`, in any order.
    virtual std::vector<StateId> sample(std::size_t stride) const = 0;
    virtual std::size_t memory_bytes() const = 0;

    // The screen still shows this state on the frontier until its expansion has begun.
    StateId last_taken = no_such_state;
};

// Last in, first out. The successors of one state go on top with the first of them uppermost, so
// they are tried in the same order as in a recursive DFS.
class Stack final : public Frontier {
public:
    bool empty() const { return states_.empty(); }
    void add(StateId state) { states_.insert(states_.begin() + siblings_++, state); }
    StateId take();

    std::vector<StateId> first(std::size_t most) const override;
    std::vector<StateId> sample(std::size_t stride) const override;
    std::size_t memory_bytes() const override { return states_.size() * sizeof(StateId); }

private:
    std::deque<StateId> states_;
    int siblings_ = 0;
};

// A binary heap, in the order of the algorithm's priority.
class PriorityQueue final : public Frontier {
public:
    explicit PriorityQueue(Recorder& record) : record_(record) {}

    bool empty() const { return entries_.empty(); }
    // Whether this visited state is still waiting, with a path that costs more than g.
    bool has_costlier_path_to(const State& visited, int g) const;
    // A state may be added again once it has a cheaper path. Its old entry stays behind, and is
    // dropped when it comes to the top.
    void add(StateId state, int g, int h);
    StateId take();

    std::vector<StateId> first(std::size_t most) const override;
    std::vector<StateId> sample(std::size_t stride) const override;
    std::size_t memory_bytes() const override { return entries_.size() * sizeof(RankedState); }

private:
    void pop();
    bool is_stale(std::size_t place) const;

    Recorder& record_;
    std::deque<RankedState> entries_;
    StateId states_added_ = 0;
    std::size_t stale_entries_ = 0;
};

}  // namespace sokoscope
