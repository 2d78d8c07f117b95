#pragma once

#include <deque>
#include <vector>

#include "search/block_array.h"
#include "search/tree.h"

namespace sokoscope {

// The tree of a search that expands states in any order. It logs each expansion and each change of
// parent, and winds back by undoing them one at a time.
class LoggedTree final : public Tree {
public:
    LoggedTree();

    void begin_expansion(StateId state) override;
    void add_child(StateId parent) override;
    // Makes a state of the frontier a child of the state being expanded.
    void reroute(StateId state);
    void wind_to(std::uint64_t expansion) override;

    StateId state_of(std::uint64_t expansion) const override { return log_[expansion - 1].state; }
    std::uint64_t visited_after(std::uint64_t expansion) const override {
        return expansion < log_.size() ? log_[expansion].first_child : nodes_.size();
    }

    StateId parent(StateId state) const override { return nodes_[state].parent; }
    int depth(StateId state) const override { return nodes_[state].depth; }
    bool is_on_frontier(StateId state) const { return nodes_[state].expansion > expanded_; }
    std::optional<std::uint64_t> expansion_of(StateId state) const override;
    std::vector<StateId> rerouted_by(std::uint64_t expansion) const override;

    int layer_count() const override { return static_cast<int>(rows_.size()); }
    Layer layer(int depth) const override {
        return {rows_[depth].states.size(), rows_[depth].on_frontier};
    }
    std::uint64_t rank(StateId state) const override { return nodes_[state].rank; }
    StateId state_at(int depth, std::uint64_t rank) const override {
        return rows_[depth].states[rank];
    }

    std::size_t memory_bytes() const override;

private:
    static constexpr std::uint32_t never = UINT32_MAX;

    struct Node {
        StateId parent;
        int depth;
        std::uint32_t rank;
        std::uint32_t expansion;
    };
    struct Expansion {
        StateId state;
        StateId first_child;
    };
    struct Reroute {
        std::uint32_t expansion;
        std::uint32_t visited;  // Places it among the children of that expansion.
        StateId state;
        StateId old_parent;
        std::uint32_t old_rank;
    };
    struct Row {
        std::vector<StateId> states;
        std::uint64_t on_frontier = 0;
    };

    void enter_row(StateId state, StateId parent);
    void leave_row(StateId state);
    void swap_ranks(int depth, std::uint32_t one, std::uint32_t other);
    bool is_now(const Reroute& reroute) const;
    void undo_expansion();
    void redo_expansion();

    BlockArray<Node> nodes_;
    BlockArray<Expansion> log_;
    std::deque<Reroute> reroutes_;
    std::size_t reroutes_made_ = 0;
    std::deque<Row> rows_;  // By depth.
};

}  // namespace sokoscope
