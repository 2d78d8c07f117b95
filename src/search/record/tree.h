#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "graph/store/block_array.h"
#include "search/counters.h"

namespace sokoscope {

// Which state came from which, and when each was expanded. It only grows. It can answer for any
// `moment`, which is a number of expansions.
//
// BFS expands the states in the order of their numbers. Then a layer is a range of numbers, and one
// parent for each state tells all the rest. As soon as a state is expanded out of order, the tree
// begins to write down depths and times too.
class Tree {
public:
    static constexpr std::uint64_t latest = UINT64_MAX;

    Tree() { parents_.append() = 0; }

    [[gnu::always_inline]] void begin_expansion(StateId state) {
        if (!is_in_order_ || state != begun_) {
            log_expansion(state);
        }
        ++begun_;
    }
    // The newest state is a child of the one that is being expanded.
    [[gnu::always_inline]] void add_child(StateId parent) {
        if (!is_in_order_) {
            add_node(parent);
        } else if (parent >= last_layer_start_) {
            last_layer_start_ = static_cast<StateId>(parents_.size());
            layer_starts_.push_back(last_layer_start_);
        }
        parents_.append() = parent;
    }
    // From now on, this state of the frontier is a child of the one that is being expanded.
    void reroute(StateId state, StateId parent);

    std::uint64_t expansions_begun() const { return begun_; }
    StateId state_of(std::uint64_t expansion) const {
        return is_in_order_ ? static_cast<StateId>(expansion - 1) : log_[expansion - 1].state;
    }
    std::uint64_t visited(std::uint64_t moment) const;
    // No state before this one is on the frontier.
    StateId oldest_waiting(std::uint64_t moment) const;
    std::vector<StateId> rerouted_by(std::uint64_t expansion) const;

    StateId parent(StateId state, std::uint64_t moment) const;  // Not for state 0.
    int depth(StateId state, std::uint64_t moment) const;
    std::optional<std::uint64_t> expansion_of(StateId state, std::uint64_t moment) const;

    // These take time in proportion to how far the moment is from the one last asked about.
    int layer_count(std::uint64_t moment) const;
    Layer layer(int depth, std::uint64_t moment) const;

    std::size_t memory_bytes() const;

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Node {
        int depth;
        std::uint32_t expansion;
        std::uint32_t last_reroute;
    };
    struct Expansion {
        StateId state;
        StateId first_child;
    };
    struct Reroute {
        std::uint32_t expansion;
        StateId state;
        StateId old_parent;
        int old_depth;
        std::uint32_t earlier;  // Of the same state.
    };
    struct LayerCounts {
        std::uint32_t states = 0;
        std::uint32_t on_frontier = 0;
    };

    void write_out();
    void log_expansion(StateId state);
    void add_node(StateId parent);
    const Reroute* first_reroute_after(StateId state, std::uint64_t moment) const;
    void wind_layers_to(std::uint64_t moment) const;
    void count_in_layers(std::uint64_t expansion, int sign) const;

    bool is_in_order_ = true;
    std::uint64_t begun_ = 0;
    BlockArray<StateId> parents_;

    // These are kept while the expansions are in order.
    std::vector<StateId> layer_starts_{0};
    StateId last_layer_start_ = 0;

    // These are kept afterwards.
    BlockArray<Node> nodes_;
    BlockArray<Expansion> log_;
    std::deque<Reroute> reroutes_;
    int deepest_ = 0;
    mutable std::deque<LayerCounts> layers_{{1, 1}};
    mutable std::uint64_t layers_moment_ = 0;
};

}  // namespace sokoscope
