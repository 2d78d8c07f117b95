#include "solver/store/feature_queue.h"

#include <algorithm>
#include <tuple>

namespace sokoscope::solver {
namespace {

constexpr auto comes_later = [](const FeatureQueue::Ticket& one,
                                const FeatureQueue::Ticket& other) {
    return std::tie(one.weight, one.score, one.node) >
           std::tie(other.weight, other.score, other.node);
};

}  // namespace

FeatureQueue::FeatureCell FeatureQueue::feature_cell_for(std::uint64_t key, std::int64_t score) {
    const FeatureCell feature_cell =
        numbers_.try_emplace(key, static_cast<FeatureCell>(feature_cells_.size())).first->second;
    if (feature_cell == feature_cells_.size()) {
        feature_cells_.push_back({std::pmr::vector<Ticket>(feature_cells_.get_allocator()), score});
    }
    feature_cells_[feature_cell].best_score =
        std::min(feature_cells_[feature_cell].best_score, score);
    return feature_cell;
}

void FeatureQueue::push(FeatureCell feature_cell, Ticket ticket) {
    Contents& contents = feature_cells_[feature_cell];
    contents.heap.push_back(ticket);
    std::ranges::push_heap(contents.heap, comes_later);
    ++size_;
    if (!contents.active) {
        contents.active = true;
        active_.push_back(feature_cell);
    }
    if (contents.best_score < feature_cells_[best_].best_score) {
        best_ = feature_cell;
    }
}

std::optional<FeatureQueue::Ticket> FeatureQueue::pop() {
    if (size_ == 0) {
        return std::nullopt;
    }
    --size_;
    best_is_next_ = !best_is_next_;
    auto& heap = feature_cells_[best_is_next_ ? best() : next_in_turn()].heap;
    std::ranges::pop_heap(heap, comes_later);
    const Ticket ticket = heap.back();
    heap.pop_back();
    return ticket;
}

FeatureQueue::FeatureCell FeatureQueue::next_in_turn() {
    while (true) {
        turn_ = turn_ + 1 < active_.size() ? turn_ + 1 : 0;
        Contents& contents = feature_cells_[active_[turn_]];
        if (!contents.heap.empty()) {
            return active_[turn_];
        }
        contents.active = false;
        active_[turn_] = active_.back();
        active_.pop_back();
    }
}

FeatureQueue::FeatureCell FeatureQueue::best() {
    if (feature_cells_[best_].heap.empty()) {
        best_ = std::ranges::min(active_, {}, [&](FeatureCell feature_cell) {
            return feature_cells_[feature_cell].heap.empty()
                       ? INT64_MAX
                       : feature_cells_[feature_cell].best_score;
        });
    }
    return best_;
}

}  // namespace sokoscope::solver
