#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/counters.h"

namespace sokoscope {

// The search tree: which state came from which, and when each was expanded. It can be wound back to
// an earlier expansion and then answers as of that one. It forgets nothing, so the search must grow
// it again the same way, as a deterministic search does.
class Tree {
public:
    Tree() = default;
    Tree(const Tree&) = delete;
    Tree& operator=(const Tree&) = delete;
    virtual ~Tree() = default;

    std::uint64_t expanded() const { return expanded_; }
    std::uint64_t visited() const { return visited_; }

    virtual void begin_expansion(StateId state) = 0;
    // The new state's number is visited().
    virtual void add_child(StateId parent) = 0;
    // To any expansion that has been made.
    virtual void wind_to(std::uint64_t expansion) = 0;

    // These two also know the expansions that have been wound back.
    virtual StateId state_of(std::uint64_t expansion) const = 0;
    virtual std::uint64_t visited_after(std::uint64_t expansion) const = 0;

    // Not for state 0.
    virtual StateId parent(StateId state) const = 0;
    virtual int depth(StateId state) const = 0;
    virtual std::optional<std::uint64_t> expansion_of(StateId state) const = 0;
    // The states that this expansion gave a shorter path.
    virtual std::vector<StateId> rerouted_by(std::uint64_t expansion) const = 0;

    virtual int layer_count() const = 0;
    virtual Layer layer(int depth) const = 0;
    virtual std::uint64_t rank(StateId state) const = 0;
    virtual StateId state_at(int depth, std::uint64_t rank) const = 0;

    virtual std::size_t memory_bytes() const = 0;

protected:
    std::uint64_t expanded_ = 0;
    std::uint64_t visited_ = 1;
};

}  // namespace sokoscope
