#pragma once

#include <vector>

#include "search/block_array.h"
#include "search/tree.h"

namespace sokoscope {

// BFS expands states in the order of their numbers. So the queue is the numbers from expanded() to
// visited(), a layer is a range of numbers, and all else follows from one parent for each state.
class BreadthFirstTree final : public Tree {
public:
    BreadthFirstTree() { parents_.append() = 0; }

    void begin_expansion(StateId /*state*/) override { ++expanded_; }
    void add_child(StateId parent) override;
    void wind_to(std::uint64_t expansion) override;

    StateId state_of(std::uint64_t expansion) const override { return expansion - 1; }
    std::uint64_t visited_after(std::uint64_t expansion) const override;

    StateId parent(StateId state) const override { return parents_[state]; }
    int depth(StateId state) const override;
    std::optional<std::uint64_t> expansion_of(StateId state) const override;
    std::vector<StateId> rerouted_by(std::uint64_t /*expansion*/) const override { return {}; }

    int layer_count() const override { return depth(visited_ - 1) + 1; }
    Layer layer(int depth) const override;
    std::uint64_t rank(StateId state) const override { return state - layer_starts_[depth(state)]; }
    StateId state_at(int depth, std::uint64_t rank) const override {
        return layer_starts_[depth] + rank;
    }

    std::size_t memory_bytes() const override {
        return parents_.memory_bytes() + layer_starts_.size() * sizeof(StateId);
    }

private:
    BlockArray<StateId> parents_;
    std::vector<StateId> layer_starts_{0};
};

}  // namespace sokoscope
