#include "search/breadth_first_tree.h"

#include <algorithm>

namespace sokoscope {

void BreadthFirstTree::add_child(StateId parent) {
    if (visited_ == parents_.size()) {
        parents_.append() = parent;
        if (parent >= layer_starts_.back()) {
            layer_starts_.push_back(visited_);
        }
    }
    ++visited_;
}

void BreadthFirstTree::wind_to(std::uint64_t expansion) {
    expanded_ = expansion;
    visited_ = visited_after(expansion);
}

// Parents never decrease, so bisect for the first state whose parent was still in the queue.
std::uint64_t BreadthFirstTree::visited_after(std::uint64_t expansion) const {
    std::uint64_t low = 1;
    std::uint64_t high = parents_.size();
    while (low < high) {
        const std::uint64_t middle = (low + high) / 2;
        if (parents_[middle] < expansion) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int BreadthFirstTree::depth(StateId state) const {
    return static_cast<int>(std::ranges::upper_bound(layer_starts_, state) -
                            layer_starts_.begin()) -
           1;
}

std::optional<std::uint64_t> BreadthFirstTree::expansion_of(StateId state) const {
    return state < expanded_ ? std::optional<std::uint64_t>(state + 1) : std::nullopt;
}

Layer BreadthFirstTree::layer(int depth) const {
    const std::uint64_t start = layer_starts_[depth];
    const std::uint64_t end = depth + 1 < layer_count() ? layer_starts_[depth + 1] : visited_;
    return {end - start, end - std::clamp(expanded_, start, end)};
}

}  // namespace sokoscope
