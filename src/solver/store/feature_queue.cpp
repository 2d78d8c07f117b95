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

FeatureQueue::Niche FeatureQueue::niche_for(std::uint64_t key, std::int64_t score) {
    const Niche niche = numbers_.try_emplace(key, static_cast<Niche>(niches_.size())).first->second;
    if (niche == niches_.size()) {
        niches_.push_back({std::pmr::vector<Ticket>(niches_.get_allocator()), score});
    }
    niches_[niche].best_score = std::min(niches_[niche].best_score, score);
    return niche;
}

void FeatureQueue::push(Niche niche, Ticket ticket) {
    Contents& contents = niches_[niche];
    contents.heap.push_back(ticket);
    std::ranges::push_heap(contents.heap, comes_later);
    ++size_;
    if (!contents.active) {
        contents.active = true;
        active_.push_back(niche);
    }
    if (contents.best_score < niches_[best_].best_score) {
        best_ = niche;
    }
}

std::optional<FeatureQueue::Ticket> FeatureQueue::pop() {
    if (size_ == 0) {
        return std::nullopt;
    }
    --size_;
    best_is_next_ = !best_is_next_;
    auto& heap = niches_[best_is_next_ ? best() : next_in_turn()].heap;
    std::ranges::pop_heap(heap, comes_later);
    const Ticket ticket = heap.back();
    heap.pop_back();
    return ticket;
}

FeatureQueue::Niche FeatureQueue::next_in_turn() {
    while (true) {
        turn_ = turn_ + 1 < active_.size() ? turn_ + 1 : 0;
        Contents& contents = niches_[active_[turn_]];
        if (!contents.heap.empty()) {
            return active_[turn_];
        }
        contents.active = false;
        active_[turn_] = active_.back();
        active_.pop_back();
    }
}

FeatureQueue::Niche FeatureQueue::best() {
    if (niches_[best_].heap.empty()) {
        best_ = std::ranges::min(active_, {}, [&](Niche niche) {
            return niches_[niche].heap.empty() ? INT64_MAX : niches_[niche].best_score;
        });
    }
    return best_;
}

}  // namespace sokoscope::solver
