#pragma once

#include "search/record/recorder.h"

namespace sokoscope {

inline constexpr StateId no_parent = no_such_state;

// The states that a search has met, each with its parent. They are kept in the record.
class Visited {
public:
    explicit Visited(Recorder& record)
        : record_(record), keeps_duplicates_(record.options.keep_duplicates) {}

    // Returns the state with the number that it was given.
    [[gnu::always_inline]] State add(const State& state, StateId parent) {
        return parent == no_parent ? record_.stored_root(state) : record_.stored(state, parent);
    }
    // With --keep-duplicates, the search forgets what it has met.
    [[gnu::always_inline]] bool contains(const State& state) const {
        return !keeps_duplicates_ && record_.states.contains(state);
    }
    // Returns a visited state with its number.
    State find(State state) const {
        state.id = *record_.states.find(state);
        return state;
    }
    [[gnu::always_inline]] State operator[](StateId id) const { return record_.states[id]; }

    int g(const State& state) const { return record_.g_of(state.id); }
    void change_parent(const State& state, StateId parent) { record_.rerouted(state.id, parent); }

    [[gnu::always_inline]] void prefetch(StateId id) const { record_.states.prefetch(id); }

private:
    Recorder& record_;
    bool keeps_duplicates_;
};

// First in, first out. States are numbered in the order in which they are added, so the queue is
// simply a range of numbers.
class Queue {
public:
    explicit Queue(const Visited& visited) : visited_(visited) {}

    bool empty() const { return first_ == end_; }
    void add(const State& state) { end_ = state.id + 1; }
    [[gnu::always_inline]] State take() {
        constexpr StateId look_ahead = 8;
        visited_.prefetch(first_ + look_ahead);
        return visited_[first_++];
    }

private:
    const Visited& visited_;
    StateId first_ = 0;
    StateId end_ = 0;
};

}  // namespace sokoscope
