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
// BFS expands the states in the order of their numbers. Then a layer is a range of numbers, and so
// are the children of a state, so one number for each expansion tells all the rest. As soon as a
// state is expanded out of order, the tree begins to write down parents, depths and times too.
class Tree {
public:
    static constexpr std::uint64_t latest = UINT64_MAX;

    [[gnu::always_inline]] void begin_expansion(StateId state) {
        if (!is_in_order_ || state != first_children_.size()) [[unlikely]] {
            note_expansion(state);
        } else if (state == last_layer_start_) [[unlikely]] {
            last_layer_start_ = size_;
            layer_starts_.push_back(size_);
        }
        first_children_.append() = size_;
    }
    // The newest state is a child of the one that is being expanded.
    [[gnu::always_inline]] void add_child(StateId parent) {
        if (!is_in_order_) [[unlikely]] {
            add_node(parent, nodes_[parent].depth + 1);
        }
        ++size_;
    }
    // The newest state has no parent, like the start.
    void add_root();
    // From now on, this state of the frontier is a child of the one that is being expanded.
    void reroute(StateId state, StateId parent);

    std::uint64_t expansions_begun() const { return first_children_.size(); }
    StateId state_of(std::uint64_t expansion) const {
        return is_in_order_ ? static_cast<StateId>(expansion - 1) : expanded_[expansion - 1];
    }
    std::uint64_t visited(std::uint64_t moment) const {
        return moment < expansions_begun() ? first_children_[moment] : size_;
    }
    // No state before this one is on the frontier.
    StateId oldest_waiting(std::uint64_t moment) const;
    std::vector<StateId> rerouted_by(std::uint64_t expansion) const;

    // A root is its own parent.
    StateId parent(StateId state, std::uint64_t moment) const;
    std::vector<StateId> latest_parents(StateId first, std::size_t most) const;
    int depth(StateId state, std::uint64_t moment) const;
    std::optional<std::uint64_t> expansion_of(StateId state, std::uint64_t moment) const;

    // These take longer if the moment is far from the one that was last asked about.
    int layer_count(std::uint64_t moment) const;
    Layer layer(int depth, std::uint64_t moment) const;

    // From now on the tree only counts expansions. Call it again now and then, to free memory.
    void forget_past();
    bool keeps_past() const { return keeps_past_; }
    std::size_t memory_bytes() const;

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Node {
        StateId parent;
        int depth;
        std::uint32_t expansion;
        std::uint32_t last_reroute;
    };
    struct Reroute {
        std::uint32_t expansion;
        StateId state;
        StateId old_parent;
        int old_depth;
        std::uint32_t earlier;  // The reroute of the same state before this one.
    };
    struct LayerCounts {
        std::uint32_t states = 0;
        std::uint32_t on_frontier = 0;
    };

    void leave_order();
    void note_expansion(StateId state);
    void add_node(StateId parent, int depth);
    const Reroute* first_reroute_after(StateId state, std::uint64_t moment) const;
    void wind_layers_to(std::uint64_t moment) const;
    void count_in_layers(std::uint64_t expansion, int sign) const;

    StateId size_ = 1;
    BlockArray<StateId> first_children_;  // By expansion: how many states were stored before it.
    bool is_in_order_ = true;
    bool keeps_past_ = true;

    // These are kept while the expansions are in order.
    std::vector<StateId> layer_starts_{0};
    StateId last_layer_start_ = 0;

    // These are kept afterwards.
    BlockArray<Node> nodes_;
    BlockArray<StateId> expanded_;
    std::deque<Reroute> reroutes_;
    std::vector<std::uint32_t> root_moments_;  // Of the roots that came after the first expansion.
    int deepest_ = 0;
    mutable std::deque<LayerCounts> layers_{{1, 1}};
    mutable std::uint64_t layers_moment_ = 0;
};

}  // namespace sokoscope
