#include "search/record/tree.h"

#include <algorithm>

namespace sokoscope {

void Tree::leave_order() {
    if (!is_in_order_) {
        return;
    }
    for (StateId state = 0; const StateId parent : latest_parents(0, size_)) {
        add_node(parent, depth(state, latest));
        if (state < expansions_begun()) {
            nodes_[state].expansion = state + 1;
            expanded_.append() = state;
        }
        ++state;
    }
    is_in_order_ = false;
}

void Tree::note_expansion(StateId state) {
    if (!keeps_past_) {
        return;
    }
    leave_order();
    expanded_.append() = state;
    nodes_[state].expansion = static_cast<std::uint32_t>(expanded_.size());
}

void Tree::add_node(StateId parent, int depth) {
    nodes_.append() = {parent, depth, none, none};
    deepest_ = std::max(deepest_, depth);
}

void Tree::add_root() {
    leave_order();
    add_node(size_++, 0);
    if (expansions_begun() > 0) {
        root_moments_.push_back(static_cast<std::uint32_t>(expansions_begun()));
    } else {
        layers_[0] = {size_, size_};
    }
}

void Tree::reroute(StateId state, StateId parent) {
    leave_order();
    Node& node = nodes_[state];
    reroutes_.push_back({static_cast<std::uint32_t>(expansions_begun()), state, node.parent,
                         node.depth, node.last_reroute});
    node.last_reroute = static_cast<std::uint32_t>(reroutes_.size() - 1);
    node.parent = parent;
    node.depth = nodes_[parent].depth + 1;
}

StateId Tree::oldest_waiting(std::uint64_t moment) const {
    return is_in_order_ ? static_cast<StateId>(moment) : 0;
}

std::vector<StateId> Tree::rerouted_by(std::uint64_t expansion) const {
    std::vector<StateId> states;
    for (const Reroute& reroute :
         std::ranges::equal_range(reroutes_, expansion, {}, &Reroute::expansion)) {
        states.push_back(reroute.state);
    }
    return states;
}

const Tree::Reroute* Tree::first_reroute_after(StateId state, std::uint64_t moment) const {
    const Reroute* first = nullptr;
    for (std::uint32_t at = is_in_order_ || moment == latest ? none : nodes_[state].last_reroute;
         at != none && reroutes_[at].expansion > moment; at = first->earlier) {
        first = &reroutes_[at];
    }
    return first;
}

StateId Tree::parent(StateId state, std::uint64_t moment) const {
    if (!is_in_order_) {
        const Reroute* const later = first_reroute_after(state, moment);
        return later != nullptr ? later->old_parent : nodes_[state].parent;
    }
    // Bisect for the last expansion that began before the state was stored.
    std::size_t low = 0;
    for (std::size_t high = std::min<std::size_t>(state, first_children_.size()); low + 1 < high;) {
        const std::size_t middle = low + (high - low) / 2;
        (first_children_[middle] <= state ? low : high) = middle;
    }
    return static_cast<StateId>(low);
}

std::vector<StateId> Tree::latest_parents(StateId first, std::size_t most) const {
    std::vector<StateId> parents(std::min<std::size_t>(size_ - first, most));
    StateId in_order = 0;
    for (StateId state = first; StateId & parent : parents) {
        while (is_in_order_ && visited(in_order + 1) <= state) {
            ++in_order;
        }
        parent = is_in_order_ ? in_order : nodes_[state].parent;
        ++state;
    }
    return parents;
}

int Tree::depth(StateId state, std::uint64_t moment) const {
    if (is_in_order_) {
        const auto next_layer = std::ranges::upper_bound(layer_starts_, state);
        return static_cast<int>(next_layer - layer_starts_.begin()) - 1;
    }
    const Reroute* const later = first_reroute_after(state, moment);
    return later != nullptr ? later->old_depth : nodes_[state].depth;
}

std::optional<std::uint64_t> Tree::expansion_of(StateId state, std::uint64_t moment) const {
    const std::uint64_t expansion = is_in_order_ ? state + 1 : nodes_[state].expansion;
    return expansion <= std::min(moment, expansions_begun()) ? std::optional(expansion)
                                                             : std::nullopt;
}

int Tree::layer_count(std::uint64_t moment) const {
    if (is_in_order_) {
        return depth(static_cast<StateId>(visited(moment) - 1), moment) + 1;
    }
    wind_layers_to(moment);
    return static_cast<int>(layers_.size());
}

Layer Tree::layer(int depth, std::uint64_t moment) const {
    if (!is_in_order_) {
        wind_layers_to(moment);
        return {layers_[depth].states, layers_[depth].on_frontier};
    }
    const std::uint64_t start = layer_starts_[depth];
    const std::uint64_t end =
        depth + 1 < layer_count(moment) ? layer_starts_[depth + 1] : visited(moment);
    return {end - start, end - std::clamp(moment, start, end)};
}

void Tree::wind_layers_to(std::uint64_t moment) const {
    while (layers_moment_ < moment) {
        count_in_layers(++layers_moment_, 1);
    }
    while (layers_moment_ > moment) {
        count_in_layers(layers_moment_--, -1);
    }
    while (layers_.back().states == 0) {
        layers_.pop_back();
    }
}

// With a sign of -1, it takes the expansion out again.
void Tree::count_in_layers(std::uint64_t expansion, int sign) const {
    const auto add = [&](int depth, std::uint32_t states) {
        layers_.resize(std::max<std::size_t>(layers_.size(), depth + 1));
        layers_[depth].states += states * sign;
        layers_[depth].on_frontier += states * sign;
    };
    const int child_depth = nodes_[state_of(expansion)].depth + 1;
    const auto roots =
        static_cast<std::uint32_t>(std::ranges::equal_range(root_moments_, expansion).size());
    add(0, roots);
    add(child_depth,
        static_cast<std::uint32_t>(visited(expansion) - visited(expansion - 1)) - roots);
    layers_[child_depth - 1].on_frontier -= sign;
    for (const Reroute& reroute :
         std::ranges::equal_range(reroutes_, expansion, {}, &Reroute::expansion)) {
        add(reroute.old_depth, -1);
        add(child_depth, 1);
    }
}

void Tree::forget_past() {
    leave_order();
    keeps_past_ = false;
    first_children_.forget_past();
}

std::size_t Tree::memory_bytes() const {
    return first_children_.memory_bytes() + layer_starts_.size() * sizeof(StateId) +
           nodes_.memory_bytes() + expanded_.memory_bytes() + reroutes_.size() * sizeof(Reroute) +
           deepest_ * sizeof(LayerCounts);
}

}  // namespace sokoscope
