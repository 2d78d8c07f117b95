#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <vector>

#include "search/algorithm.h"
#include "search/counters.h"

namespace sokoscope {

// The states that are stored but not yet expanded. Each kind is kept in a deque, which grows
// without ever stopping to copy itself.
class Frontier {
public:
    virtual ~Frontier() = default;

    // A heap also takes a state that it holds already, once that has been given a shorter path.
    virtual void add(StateId state) = 0;
    virtual bool empty() const = 0;
    virtual StateId next() const = 0;
    virtual StateId take() = 0;  // Removes next(), and returns it.

    // For the screen: up to `most` states with the next first, and every `stride`th in no order.
    virtual std::vector<StateId> first(std::size_t most) const = 0;
    virtual std::vector<StateId> sample(std::size_t stride) const = 0;
    virtual std::size_t memory_bytes() const = 0;
};

// States in a row, taken from its front.
class Line : public Frontier {
public:
    bool empty() const override { return states_.empty(); }
    StateId next() const override { return states_.front(); }
    [[gnu::always_inline]] StateId take() override {
        const StateId state = states_.front();
        states_.pop_front();
        return state;
    }

    std::vector<StateId> first(std::size_t most) const override {
        return {states_.begin(), states_.begin() + std::min(most, states_.size())};
    }
    std::vector<StateId> sample(std::size_t stride) const override {
        std::vector<StateId> chosen;
        for (std::size_t place = 0; place < states_.size(); place += stride) {
            chosen.push_back(states_[place]);
        }
        return chosen;
    }
    std::size_t memory_bytes() const override { return states_.size() * sizeof(StateId); }

protected:
    std::deque<StateId> states_;
};

// First in, first out.
class Queue final : public Line {
public:
    [[gnu::always_inline]] void add(StateId state) override { states_.push_back(state); }
};

std::unique_ptr<Frontier> make_queue(const Recorder& record);
std::unique_ptr<Frontier> make_stack(const Recorder& record);
std::unique_ptr<Frontier> make_heap(const Recorder& record);  // By the algorithm's priority.

}  // namespace sokoscope
