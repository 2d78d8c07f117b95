#include "graph/state_graph.h"

#include <map>
#include <utility>

namespace sokoscope {
namespace {

constexpr StateId states_between_questions = 16;

}  // namespace

Pruning::Pruning(const Board& board, RuleSet rules, Test also_refuses)
    : rules_(board, rules), also_refuses_(std::move(also_refuses)) {}

bool Pruning::refuses(const StateStore& store, const State& before, const Move& push) {
    if (rules_.rule_at(push.box) || (!rules_.looks_at_other_boxes() && !also_refuses_)) {
        return rules_.rule_at(push.box).has_value();
    }
    store.unpack_after(before, push, after_);
    return (also_refuses_ && also_refuses_(after_, push.box)) ||
           rules_.check_push(after_, push.box);
}

bool StateGraph::add_layer(Pruning& pruning, const ShouldStop& should_stop) {
    StateStore& store = states.store();
    const StateId end = layer_starts.back();
    for (StateId id = layer_starts[layer_starts.size() - 2]; id < end; ++id) {
        store.prefetch(id + 8);
        const State state = store[id];
        if (store.is_solved(state)) {
            continue;
        }
        for (const Move& move : states.moves().forward(state)) {
            if (move.moves_box() && pruning.refuses(store, state, move)) {
                continue;
            }
            if (const State next = store.after(state, move); !store.contains(next)) {
                const StateId child = store.add(next);
                parents.push_back(id);
                pushed_to.push_back(move.box);
                if (store.is_solved(next)) {
                    goals.push_back(child);
                }
            }
        }
        if (id % states_between_questions == 0 && should_stop()) {
            return false;
        }
    }
    if (should_stop()) {
        return false;
    }
    is_whole = store.size() == end;
    if (!is_whole) {
        layer_starts.push_back(static_cast<StateId>(store.size()));
    }
    return !is_whole;
}

// This is Dijkstra's algorithm, run backward from every goal. Pulls give the edges into a state, so
// no edge has to be kept. A sound rule never refuses a push into a state that can be won.
bool StateGraph::measure_distances(const ShouldStop& should_stop) {
    const StateStore& store = states.store();
    distances.assign(states.size(), doomed);
    for (const StateId goal : goals) {
        distances[goal] = 0;
    }
    std::map<int, std::vector<StateId>> waiting{{0, goals}};
    for (StateId taken = 0; !waiting.empty();) {
        const auto nearest = waiting.extract(waiting.begin());
        for (const StateId id : nearest.mapped()) {
            if (++taken % states_between_questions == 0 && should_stop()) {
                return false;
            }
            if (distances[id] != nearest.key()) {
                continue;
            }
            const State state = store[id];
            for (const Move& move : states.moves().backward(state)) {
                const std::optional<StateId> before = store.find_after(state, move);
                const int through_here = nearest.key() + states.cost_of(state, move);
                if (before && through_here < distances[*before]) {
                    distances[*before] = through_here;
                    waiting[through_here].push_back(*before);
                }
            }
        }
    }
    return true;
}

std::optional<int> StateGraph::distance(const Position& position) const {
    const std::optional<StateId> state = states.find(position);
    return state ? distance(*state) : std::nullopt;
}

std::optional<StateId> StateGraph::nearest_goal() const {
    return !goals.empty() && goals.front() < layer_starts.back() ? std::optional(goals.front())
                                                                 : std::nullopt;
}

bool StateGraph::is_larger_than(std::size_t most_states) const {
    constexpr std::uint64_t bytes_of_a_state = 64;
    constexpr std::uint64_t spare_bytes = 1 << 20;
    return states.size() > most_states ||
           states.store().memory_bytes() > most_states * bytes_of_a_state + spare_bytes;
}

StateGraph explore(StateSpace space, RuleSet rules, GraphBudget budget,
                   const ShouldStop& should_stop, const std::function<void(std::size_t)>& report) {
    constexpr std::size_t states_between_reports = 20'000;
    StateGraph graph{std::move(space)};
    const ShouldStop must_stop = [&] {
        return graph.is_larger_than(budget.states) ||
               (graph.states.size() > budget.states_with_goal && graph.nearest_goal()) ||
               (should_stop && should_stop());
    };
    {
        Pruning pruning(graph.states.level().board, rules);
        for (std::size_t reported = 0; graph.add_layer(pruning, must_stop);) {
            if (report && graph.states.size() > reported + states_between_reports) {
                report(reported = graph.states.size());
            }
        }
    }
    graph.is_whole = graph.is_whole && graph.measure_distances(must_stop);
    return graph;
}

}  // namespace sokoscope
