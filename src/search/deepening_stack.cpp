#include "search/deepening_stack.h"

#include <algorithm>
#include <utility>

#include "graph/edge.h"
#include "search/record/recorder.h"

namespace sokoscope {

DeepeningStack::DeepeningStack(Recorder& record)
    : record_(record), states_(record.states), has_visited_set_(!record.options.keep_duplicates) {}

StateId DeepeningStack::add(State state, int g) {
    if (std::exchange(round_, record_.rounds.size()) != record_.rounds.size()) {
        path_.clear();
        siblings_ = 0;
    }
    const int depth = static_cast<int>(path_.size());
    distinct_states_ += has_visited_set_ && !states_.contains(state) ? 1 : 0;
    if (!record_.keeps_past()) {
        state = count_without_past(state, depth);
    } else {
        state.id =
            depth == 0 ? record_.stored_root(state) : record_.stored(state, path_.back().state.id);
    }
    if (has_visited_set_) {
        (state.id < visits_.size() ? visits_[state.id] : visits_.append()) = {
            g, static_cast<std::uint32_t>(round_)};
    }
    // The first successor ends up on top, as in a recursive search.
    waiting_.insert(waiting_.end() - siblings_++, {state, g, depth});
    return state.id;
}

// A record with no past stores nothing, so only what the visited set needs is stored here.
State DeepeningStack::count_without_past(State state, int depth) {
    record_.counted(depth);
    if (has_visited_set_) {
        const std::optional<StateId> known = states_.find(state);
        state.id = known ? *known : states_.add(state);
    }
    if (states_.is_solved(state)) {
        note_route_to(state);
    }
    return state;
}

void DeepeningStack::note_route_to(const State& goal) {
    record_.route =
        route_along(record_.level, states_.metric(), path_.size() + 1, [&](std::size_t step) {
            Position position;
            states_.unpack(step < path_.size() ? path_[step].state : goal, position);
            return position;
        });
}

State DeepeningStack::take() {
    const Node node = waiting_.back();
    waiting_.pop_back();
    siblings_ = 0;
    path_.resize(node.depth);
    path_.push_back(node);
    record_.holds(has_visited_set_ ? distinct_states_ : path_.size() + waiting_.size());
    last_taken = node.state.id;
    return node.state;
}

bool DeepeningStack::is_repeat(const State& state, int g) const {
    if (!has_visited_set_) {
        return std::any_of(path_.rbegin(), path_.rend(), [&](const Node& node) {
            return node.state.layout == state.layout && states_.is_same(node.state, state);
        });
    }
    const std::optional<StateId> known = states_.find(state);
    return known &&
           (visits_[*known].g < g || (visits_[*known].g == g && visits_[*known].round == round_));
}

std::size_t DeepeningStack::memory_bytes() const {
    return (path_.size() + waiting_.size()) * sizeof(Node) + visits_.memory_bytes();
}

}  // namespace sokoscope
