#include "search/record/tree.h"

#include <algorithm>

namespace sokoscope {

void Tree::write_out() {
    for (std::size_t state = nodes_.size(); state < parents_.size(); ++state) {
        const auto id = static_cast<StateId>(state);
        nodes_.append() = {depth(id, latest), state < begun_ ? id + 1 : none, none};
    }
    for (auto state = static_cast<StateId>(log_.size()); state < begun_; ++state) {
        log_.append() = {state, static_cast<StateId>(visited(state))};
    }
    deepest_ = static_cast<int>(layer_starts_.size()) - 1;
    is_in_order_ = false;
}

void Tree::log_expansion(StateId state) {
    if (is_in_order_) {
        write_out();
    }
    log_.append() = {state, static_cast<StateId>(parents_.size())};
    nodes_[state].expansion = static_cast<std::uint32_t>(log_.size());
}

void Tree::add_node(StateId parent) {
    const int child_depth = nodes_[parent].depth + 1;
    nodes_.append() = {child_depth, none, none};
    deepest_ = std::max(deepest_, child_depth);
}

void Tree::reroute(StateId state, StateId parent) {
    if (is_in_order_) {
        write_out();
    }
    Node& node = nodes_[state];
    reroutes_.push_back({static_cast<std::uint32_t>(begun_), state, parents_[state], node.depth,
                         node.last_reroute});
    node.last_reroute = static_cast<std::uint32_t>(reroutes_.size() - 1);
    node.depth = nodes_[parent].depth + 1;
    parents_[state] = parent;
}

std::uint64_t Tree::visited(std::uint64_t moment) const {
    if (moment >= begun_) {
        return parents_.size();
    }
    if (!is_in_order_) {
        return log_[moment].first_child;
    }
    // Parents never decrease, so bisect for the first state whose parent was still waiting.
    std::size_t low = 1;
    for (std::size_t high = parents_.size(); low < high;) {
        const std::size_t middle = low + (high - low) / 2;
        if (parents_[middle] < moment) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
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
    const Reroute* const later = first_reroute_after(state, moment);
    return later != nullptr ? later->old_parent : parents_[state];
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
    return expansion <= std::min(moment, begun_) ? std::optional(expansion) : std::nullopt;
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
    const auto [state, first_child] = log_[expansion - 1];
    const int child_depth = nodes_[state].depth + 1;
    add(child_depth, static_cast<std::uint32_t>(visited(expansion) - first_child));
    layers_[child_depth - 1].on_frontier -= sign;
    for (const Reroute& reroute :
         std::ranges::equal_range(reroutes_, expansion, {}, &Reroute::expansion)) {
        add(reroute.old_depth, -1);
        add(child_depth, 1);
    }
}

std::size_t Tree::memory_bytes() const {
    return parents_.memory_bytes() + layer_starts_.size() * sizeof(StateId) +
           nodes_.memory_bytes() + log_.memory_bytes() + reroutes_.size() * sizeof(Reroute) +
           deepest_ * sizeof(LayerCounts);
}

}  // namespace sokoscope
