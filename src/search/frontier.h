#pragma once

#include <cstddef>
#include <cstdint>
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

    virtual std::size_t size() const = 0;
    bool empty() const { return size() == 0; }
    virtual std::size_t memory_bytes() const { return size() * sizeof(StateId); }

    // Up to `most` states, in the order in which they would be taken.
    virtual std::vector<StateId> first(std::size_t most) const { return sample(1, most); }
    // One state in every `stride`.
    std::vector<StateId> sample(std::size_t stride, std::size_t most = SIZE_MAX) const;

    // The screen still shows this state on the frontier until its expansion has begun.
    StateId last_taken = no_such_state;

private:
    // The state at this place, where place 0 is taken next. It is `no_such_state` for a gap.
    virtual StateId at(std::size_t place) const = 0;
};

// Last in, first out. The successors of one state go on top with the first of them uppermost, so
// they are tried in the same order as in a recursive DFS.
class Stack final : public Frontier {
public:
    std::size_t size() const override { return states_.size(); }
    void add(StateId state) { states_.insert(states_.begin() + siblings_++, state); }
    StateId take();

private:
    StateId at(std::size_t place) const override { return states_[place]; }

    std::deque<StateId> states_;
    int siblings_ = 0;
};

// A binary heap, in the order of the algorithm's priority.
class PriorityQueue final : public Frontier {
public:
    explicit PriorityQueue(Recorder& record) : record_(record) {}

    std::size_t size() const override { return entries_.size(); }
    // Whether this visited state is still waiting, with a path that costs more than g.
    bool has_costlier_path_to(const State& visited, int g) const;
    // A state may be added again once it has a cheaper path. Its old entry stays behind, and is
    // dropped when it comes to the top.
    void add(StateId state, int g, int h);
    StateId take();

    std::vector<StateId> first(std::size_t most) const override;
    std::size_t memory_bytes() const override { return entries_.size() * sizeof(RankedState); }

private:
    void pop();
    bool is_stale(std::size_t place) const;
    StateId at(std::size_t place) const override {
        return is_stale(place) ? no_such_state : entries_[place].state;
    }

    Recorder& record_;
    std::deque<RankedState> entries_;
    StateId states_added_ = 0;
    std::size_t stale_entries_ = 0;
};

}  // namespace sokoscope
