// What a Record says of single states and of its frontier.

#include <algorithm>
#include <queue>
#include <utility>

#include "graph/edge.h"
#include "search/record.h"

namespace sokoscope {

// No state before this one is on the frontier.
StateId Record::oldest_waiting() const {
    return traits_of(options().algorithm).deepens && !rounds().empty()
               ? rounds().back().first_state
               : recorder_->tree.oldest_waiting(now_);
}

// A search pauses after it has taken a state, but before it expands it.
std::vector<StateId> Record::with_last_taken(std::vector<StateId> states) const {
    if (const StateId taken = recorder_->frontier->last_taken; !expansion_of(taken)) {
        states.insert(states.begin(), taken);
    }
    return states;
}

// The search's own frontier is that of the last note. For earlier moments, the tree is asked.
std::vector<StateId> Record::frontier(std::size_t most) const {
    const Recorder& notes = *recorder_;
    if (notes.frontier && now_ > 0 && is_at_last_note()) {
        std::vector<StateId> first = with_last_taken(notes.frontier->first(most));
        first.resize(std::min(first.size(), most));
        return first;
    }
    std::vector<StateId>& states = reading_->frontier_answer;
    if (std::exchange(reading_->frontier_question, {now_, most}) == std::pair(now_, most)) {
        return states;
    }
    states.clear();
    const StateId oldest = oldest_waiting();
    const auto visited = static_cast<StateId>(notes.tree.visited(now_));
    if (traits_of(options().algorithm).priority == nullptr) {
        for (StateId state = oldest; state < visited && states.size() < most; ++state) {
            if (!expansion_of(state)) {
                states.push_back(state);
            }
        }
        return states;
    }
    // Newer states tend to be better, so starting with them leaves little to replace.
    std::priority_queue<RankedState> chosen;
    for (StateId state = visited; state-- > oldest && most > 0;) {
        if (expansion_of(state)) {
            continue;
        }
        const RankedState ranked{notes.priority_of(state, now_), state};
        if (chosen.size() < most) {
            chosen.push(ranked);
        } else if (ranked < chosen.top()) {
            chosen.pop();
            chosen.push(ranked);
        }
    }
    for (states.resize(chosen.size()); !chosen.empty(); chosen.pop()) {
        states[chosen.size() - 1] = chosen.top().state;
    }
    return states;
}

// Enough for a smooth picture, and little enough to unpack in any frame.
std::vector<StateId> Record::sample_frontier() const {
    const Recorder& notes = *recorder_;
    const std::uint64_t visited = notes.tree.visited(now_);
    const std::uint64_t most = 200'000 / (level().start.boxes.size() + 32);
    const auto stride = static_cast<StateId>(1 + (visited - now_) / most);
    if (notes.frontier && now_ > 0 && is_at_last_note()) {
        return with_last_taken(notes.frontier->sample(stride));
    }
    std::vector<StateId> states;
    for (StateId state = oldest_waiting(); state < visited; state += stride) {
        if (!expansion_of(state)) {
            states.push_back(state);
        }
    }
    return states;
}

FrontierHeat Record::frontier_heat() const {
    const std::vector<StateId> states = sample_frontier();
    const CellCounts zeros(level().board.cell_count());
    FrontierHeat heat{zeros, zeros, static_cast<std::uint32_t>(states.size())};
    Position sampled;
    for (const StateId state : states) {
        recorder_->states.unpack(recorder_->states[state], sampled);
        for (const Cell box : sampled.boxes) {
            ++heat.boxes[box];
        }
        ++heat.players[sampled.player];
    }
    return heat;
}

Position Record::position(StateId state) const {
    Position unpacked;
    recorder_->states.unpack(recorder_->states[state], unpacked);
    return unpacked;
}

std::optional<StateId> Record::parent(StateId state) const {
    const StateId found = recorder_->tree.parent(state, now_);
    return found == state ? std::nullopt : std::optional(found);
}

std::vector<StateId> Record::children(StateId state) const {
    const Tree& tree = recorder_->tree;
    const std::optional<std::uint64_t> expansion = expansion_of(state);
    if (!expansion) {
        return {};
    }
    std::vector<StateId> states = tree.rerouted_by(*expansion);
    const std::uint64_t end = tree.visited(*expansion);
    for (auto child = static_cast<StateId>(tree.visited(*expansion - 1)); child < end; ++child) {
        states.push_back(child);
    }
    // Some may be roots, and A* may since have given others a better parent.
    std::erase_if(states, [&](StateId child) { return parent(child) != state; });
    return states;
}

std::vector<StateId> Record::path(StateId state) const {
    const bool joins_waves = recorder_->meeting && state == goal();
    std::vector<StateId> states;
    const auto add_ancestors = [&](std::optional<StateId> at) {
        for (; at; at = parent(*at)) {
            states.push_back(*at);
        }
    };
    if (has_path_from_start(state)) {
        add_ancestors(joins_waves ? recorder_->meeting->first : state);
        std::ranges::reverse(states);
    }
    if (is_backward(state)) {
        add_ancestors(joins_waves ? recorder_->meeting->second : state);
    }
    return states;
}

Route Record::route(StateId state) const {
    const std::vector<StateId> states = path(state);
    const auto route_from = [&](const Level& first) {
        return route_along(first, options().metric, states.size(),
                           [&](std::size_t step) { return position(states[step]); });
    };
    return has_path_from_start(state) ? route_from(level())
                                      : route_from(level().starting_at(position(state)));
}

std::optional<std::uint64_t> Record::expansion_of(StateId state) const {
    return recorder_->tree.expansion_of(state, now_);
}

}  // namespace sokoscope
