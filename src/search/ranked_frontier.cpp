#include "search/ranked_frontier.h"

#include <algorithm>
#include <functional>
#include <queue>

namespace sokoscope {
namespace {

// More than any real g + h, so a state with no matching goes last.
constexpr std::int32_t no_matching = 1 << 30;

}  // namespace

RankedFrontier::RankedFrontier(const Level& level, Algorithm algorithm, const StateStore& store,
                               const LoggedTree& tree)
    : algorithm_(algorithm),
      store_(store),
      tree_(tree),
      estimator_(level.board, level.start.boxes.size()) {
    push(0);
}

RankedFrontier::Entry RankedFrontier::entry_for(StateId state) const {
    const std::int32_t g = tree_.depth(state);
    if (algorithm_ == Algorithm::dfs) {
        return {-g, 0, state};  // The deepest first, as from a stack.
    }
    const std::int32_t h = estimates_[store_[state].layout];
    return algorithm_ == Algorithm::greedy ? Entry{h, 0, state} : Entry{g + h, h, state};
}

void RankedFrontier::push(StateId state) {
    if (uses_estimate(algorithm_) && store_[state].layout == estimates_.size()) {
        store_.unpack(store_[state], position_);
        estimates_.append() = estimator_.estimate(position_.boxes).value_or(no_matching);
    }
    heap_.push_back(entry_for(state));
    std::push_heap(heap_.begin(), heap_.end(), std::greater{});
}

// An entry stays in the heap after its state is expanded or rerouted, until it comes to the top.
bool RankedFrontier::is_stale(const Entry& entry) const {
    return !tree_.is_on_frontier(entry.state) || entry != entry_for(entry.state);
}

StateId RankedFrontier::best() {
    while (is_stale(heap_.front())) {
        std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
        heap_.pop_back();
    }
    return heap_.front().state;
}

// Walks down the heap, always to the best entry whose parent has been passed.
std::vector<StateId> RankedFrontier::first(std::size_t most) const {
    const auto is_worse = [&](std::size_t one, std::size_t other) {
        return heap_[one] > heap_[other];
    };
    std::priority_queue<std::size_t, std::vector<std::size_t>, decltype(is_worse)> places(is_worse);
    places.push(0);
    std::vector<StateId> states;
    while (states.size() < most && !places.empty()) {
        const std::size_t place = places.top();
        places.pop();
        if (!is_stale(heap_[place])) {
            states.push_back(heap_[place].state);
        }
        for (const std::size_t child : {2 * place + 1, 2 * place + 2}) {
            if (child < heap_.size()) {
                places.push(child);
            }
        }
    }
    return states;
}

const std::vector<StateId>& RankedFrontier::first_in_the_past(std::size_t most) {
    if (past_question_ == std::pair(tree_.expanded(), most)) {
        return past_answer_;
    }
    past_question_ = {tree_.expanded(), most};
    // Newer states tend to be better, so starting with them leaves little to replace.
    std::priority_queue<Entry> chosen;
    for (StateId state = tree_.visited(); state-- > 0 && most > 0;) {
        if (!tree_.is_on_frontier(state)) {
            continue;
        }
        if (chosen.size() < most) {
            chosen.push(entry_for(state));
        } else if (entry_for(state) < chosen.top()) {
            chosen.pop();
            chosen.push(entry_for(state));
        }
    }
    past_answer_.resize(chosen.size());
    for (; !chosen.empty(); chosen.pop()) {
        past_answer_[chosen.size() - 1] = chosen.top().state;
    }
    return past_answer_;
}

std::vector<StateId> RankedFrontier::sample(std::size_t stride, bool is_in_the_past) const {
    std::vector<StateId> states;
    if (is_in_the_past) {
        std::size_t passed = 0;
        for (StateId state = 0; state < tree_.visited(); ++state) {
            if (tree_.is_on_frontier(state) && passed++ % stride == 0) {
                states.push_back(state);
            }
        }
        return states;
    }
    for (std::size_t place = 0; place < heap_.size(); place += stride) {
        if (!is_stale(heap_[place])) {
            states.push_back(heap_[place].state);
        }
    }
    return states;
}

std::optional<int> RankedFrontier::estimate(StateId state) const {
    const std::int32_t h = estimates_[store_[state].layout];
    return h == no_matching ? std::nullopt : std::optional(h);
}

std::size_t RankedFrontier::memory_bytes() const {
    return heap_.size() * sizeof(Entry) + estimates_.memory_bytes() + estimator_.memory_bytes();
}

}  // namespace sokoscope
