#pragma once

#include <array>

#include "search/record/recorder.h"

namespace sokoscope {

inline constexpr StateId no_parent = no_such_state;

// The states that a search has met, each with its parent. They are kept in the record.
class Visited {
public:
    explicit Visited(Recorder& record)
        : record_(record),
          keeps_duplicates_(record.options.keep_duplicates),
          reads_one_bit_(!keeps_duplicates_ && record.options.metric != Metric::pushes) {
        ahead_.fill(record.states[0]);
    }

    // Returns the number that the state is given.
    [[gnu::always_inline]] StateId add(const State& state, StateId parent) {
        return parent == no_parent ? record_.stored_root(state) : record_.stored(state, parent);
    }
    // With --keep-duplicates, the search forgets what it has met.
    [[gnu::always_inline]] bool contains(const State& state) const {
        return reads_one_bit_ ? StateStore::has_stood_there(state)
                              : !keeps_duplicates_ && record_.states.contains(state);
    }
    StateId find(const State& visited) const { return *record_.states.find(visited); }
    [[gnu::always_inline]] State operator[](StateId id) {
        // BFS will soon ask for the states after this one. One of them is looked up now, so that
        // the processor need not wait for its memory then.
        const StateStore& states = record_.states;
        State& ahead = ahead_[id % ahead_.size()];
        if (ahead.id != id) [[unlikely]] {
            ahead = states[id];
        }
        const State state = ahead;
        if (id + ahead_.size() < states.size()) [[likely]] {
            ahead = states[id + ahead_.size()];
            __builtin_prefetch(ahead.record);
        }
        return state;
    }

    int g(StateId state) const { return record_.g_of(state); }
    void change_parent(StateId state, StateId parent) { record_.rerouted(state, parent); }

private:
    Recorder& record_;
    bool keeps_duplicates_;
    bool reads_one_bit_;
    std::array<State, 8> ahead_{};  // By number, modulo the size.
};

// First in, first out. States are numbered in the order in which they are added, so the queue is
// simply a range of numbers.
class Queue {
public:
    bool empty() const { return first_ == end_; }
    void add(StateId state) { end_ = state + 1; }
    StateId take() { return first_++; }

private:
    StateId first_ = 0;
    StateId end_ = 0;
};

}  // namespace sokoscope
