#pragma once

#include <memory>
#include <vector>

#include "search/algorithm.h"
#include "search/counters.h"

namespace sokoscope {

// The states that are stored but not yet expanded.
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

std::unique_ptr<Frontier> make_queue(const Recorder& record);
std::unique_ptr<Frontier> make_stack(const Recorder& record);
std::unique_ptr<Frontier> make_heap(const Recorder& record);  // By the algorithm's priority.

}  // namespace sokoscope
