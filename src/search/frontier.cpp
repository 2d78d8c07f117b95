#include "search/frontier.h"

#include <algorithm>
#include <functional>
#include <queue>

#include "search/record/recorder.h"

namespace sokoscope {

std::vector<StateId> Frontier::sample(std::size_t stride, std::size_t most) const {
    std::vector<StateId> states;
    for (std::size_t place = 0; place < size() && states.size() < most; place += stride) {
        if (const StateId state = at(place); state != no_such_state) {
            states.push_back(state);
        }
    }
    return states;
}

StateId Stack::take() {
    siblings_ = 0;
    last_taken = states_.front();
    states_.pop_front();
    return last_taken;
}

bool PriorityQueue::has_costlier_path_to(const State& visited, int g) const {
    const StateId state = *record_.states.find(visited);
    return !record_.tree.expansion_of(state, Tree::latest) && record_.g_of(state) > g;
}

void PriorityQueue::add(StateId state, int g, int h) {
    stale_entries_ += state < states_added_ ? 1 : 0;
    states_added_ = std::max(states_added_, state + 1);
    entries_.push_back({record_.priority_of({.g = g, .h = h}), state});
    std::push_heap(entries_.begin(), entries_.end(), std::greater{});
}

StateId PriorityQueue::take() {
    last_taken = entries_.front().state;
    pop();
    for (; !empty() && is_stale(0); --stale_entries_) {
        pop();
    }
    return last_taken;
}

void PriorityQueue::pop() {
    std::pop_heap(entries_.begin(), entries_.end(), std::greater{});
    entries_.pop_back();
}

bool PriorityQueue::is_stale(std::size_t place) const {
    return stale_entries_ > 0 &&
           entries_[place].priority != record_.priority_of(entries_[place].state, Tree::latest);
}

// This walks down the heap. The next entry is always the best one whose parent has been passed.
std::vector<StateId> PriorityQueue::first(std::size_t most) const {
    const auto is_worse = [&](std::size_t one, std::size_t other) {
        return entries_[one] > entries_[other];
    };
    std::priority_queue places(is_worse, std::vector<std::size_t>());
    if (!empty()) {
        places.push(0);
    }
    std::vector<StateId> chosen;
    while (chosen.size() < most && !places.empty()) {
        const std::size_t place = places.top();
        places.pop();
        if (!is_stale(place)) {
            chosen.push_back(entries_[place].state);
        }
        for (const std::size_t child : {2 * place + 1, 2 * place + 2}) {
            if (child < entries_.size()) {
                places.push(child);
            }
        }
    }
    return chosen;
}

}  // namespace sokoscope
