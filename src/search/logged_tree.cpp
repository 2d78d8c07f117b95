#include "search/logged_tree.h"

#include <algorithm>

namespace sokoscope {

LoggedTree::LoggedTree() : rows_{{.states = {0}, .on_frontier = 1}} {
    nodes_.append() = {.parent = 0, .depth = 0, .rank = 0, .expansion = never};
}

void LoggedTree::begin_expansion(StateId state) {
    if (expanded_ == log_.size()) {
        log_.append() = {state, static_cast<StateId>(visited_)};
    }
    nodes_[state].expansion = ++expanded_;
    --rows_[depth(state)].on_frontier;
}

void LoggedTree::add_child(StateId parent) {
    if (visited_ == nodes_.size()) {
        nodes_.append().expansion = never;
    }
    enter_row(visited_++, parent);
}

void LoggedTree::reroute(StateId state) {
    if (reroutes_made_++ == reroutes_.size()) {
        reroutes_.push_back({static_cast<std::uint32_t>(expanded_),
                             static_cast<std::uint32_t>(visited_), state, parent(state),
                             nodes_[state].rank});
    }
    leave_row(state);
    enter_row(state, state_of(expanded_));
}

void LoggedTree::enter_row(StateId state, StateId parent) {
    Node& node = nodes_[state];
    node.parent = parent;
    node.depth = depth(parent) + 1;
    if (node.depth == layer_count()) {
        rows_.emplace_back();
    }
    Row& row = rows_[node.depth];
    node.rank = row.states.size();
    row.states.push_back(state);
    ++row.on_frontier;
}

// The last state of the row fills the gap.
void LoggedTree::leave_row(StateId state) {
    Row& row = rows_[depth(state)];
    swap_ranks(depth(state), nodes_[state].rank, row.states.size() - 1);
    row.states.pop_back();
    --row.on_frontier;
    if (rows_.back().states.empty()) {
        rows_.pop_back();
    }
}

void LoggedTree::swap_ranks(int depth, std::uint32_t one, std::uint32_t other) {
    std::vector<StateId>& states = rows_[depth].states;
    std::swap(states[one], states[other]);
    nodes_[states[one]].rank = one;
    nodes_[states[other]].rank = other;
}

void LoggedTree::wind_to(std::uint64_t expansion) {
    while (expanded_ > expansion) {
        undo_expansion();
    }
    while (expanded_ < expansion) {
        redo_expansion();
    }
}

bool LoggedTree::is_now(const Reroute& reroute) const {
    return reroute.expansion == expanded_ && reroute.visited == visited_;
}

void LoggedTree::undo_expansion() {
    const Expansion expansion = log_[expanded_ - 1];
    while (true) {
        if (reroutes_made_ > 0 && is_now(reroutes_[reroutes_made_ - 1])) {
            const Reroute& undone = reroutes_[--reroutes_made_];
            leave_row(undone.state);
            enter_row(undone.state, undone.old_parent);
            swap_ranks(depth(undone.state), nodes_[undone.state].rank, undone.old_rank);
        } else if (visited_ > expansion.first_child) {
            leave_row(--visited_);
        } else {
            break;
        }
    }
    ++rows_[depth(expansion.state)].on_frontier;
    --expanded_;
}

void LoggedTree::redo_expansion() {
    const StateId state = state_of(expanded_ + 1);
    begin_expansion(state);
    while (true) {
        if (reroutes_made_ < reroutes_.size() && is_now(reroutes_[reroutes_made_])) {
            reroute(reroutes_[reroutes_made_].state);
        } else if (visited_ < visited_after(expanded_)) {
            add_child(state);
        } else {
            break;
        }
    }
}

std::optional<std::uint64_t> LoggedTree::expansion_of(StateId state) const {
    return is_on_frontier(state) ? std::nullopt
                                 : std::optional<std::uint64_t>(nodes_[state].expansion);
}

std::vector<StateId> LoggedTree::rerouted_by(std::uint64_t expansion) const {
    std::vector<StateId> states;
    for (auto entry =
             std::partition_point(reroutes_.begin(), reroutes_.end(),
                                  [&](const Reroute& each) { return each.expansion < expansion; });
         entry != reroutes_.end() && entry->expansion == expansion; ++entry) {
        states.push_back(entry->state);
    }
    return states;
}

std::size_t LoggedTree::memory_bytes() const {
    // A row's vector is about two thirds full, and the allocator hands out no less than this.
    constexpr std::size_t smallest_allocation = 32;
    const std::size_t row_bytes =
        rows_.size() * (sizeof(Row) + smallest_allocation) + visited_ * sizeof(StateId) * 3 / 2;
    return nodes_.memory_bytes() + log_.memory_bytes() + reroutes_.size() * sizeof(Reroute) +
           row_bytes;
}

}  // namespace sokoscope
