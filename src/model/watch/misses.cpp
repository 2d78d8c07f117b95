#include "model/watch/misses.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace sokoscope {
namespace {

RuleSet rules_left_off(RuleSet rules) {
    for (const Rule rule : all_rules) {
        rules.set(rule, !rules.contains(rule));
    }
    return rules;
}

std::size_t group_of(std::optional<Rule> rule) {
    return rule ? index_of(*rule) + 1 : 0;
}

// Finds for each state a push that loses the game by leading there. A walk can be undone, so only a
// push can lead from a winnable state to a doomed one.
std::vector<std::optional<Push>> fatal_pushes(const StateGraph& graph, RuleSet rules,
                                              const std::stop_token& stop) {
    const StateStore& store = graph.states.store();
    Pruning pruning(graph.states.level().board, rules);
    std::vector<std::optional<Push>> pushes(store.size());
    for (StateId id = 0; id < store.size() && !stop.stop_requested(); ++id) {
        if (graph.distance(id).value_or(0) == 0) {
            continue;
        }
        for (const Move& move : graph.states.moves().forward(store[id])) {
            const auto next = move.moves_box() ? store.find_after(store[id], move) : std::nullopt;
            if (next && !graph.distance(*next) && !pushes[*next] &&
                !pruning.refuses(store, store[id], move)) {
                pushes[*next] = Push{move.player, move.direction};
            }
        }
    }
    return pushes;
}

}  // namespace

const Misses::Group& Misses::group(std::optional<Rule> caught_by) const {
    return groups[group_of(caught_by)];
}

std::optional<Evidence> Misses::evidence_for(const Miss& miss) const {
    return find_deadlock(space->level().board, space->position(miss.state), rules_left_off(rules));
}

Misses FindMisses::read(StateGraph graph, const std::stop_token& stop) const {
    Misses misses{.rules = rules, .states = graph.states.size()};
    if (!graph.is_whole) {
        return misses;
    }
    const std::vector<std::optional<Push>> pushes = fatal_pushes(graph, rules, stop);
    DeadlockDetector other_rules(level.board, rules_left_off(rules));
    std::vector<std::uint8_t> groups_showing(misses.states);  // By layout, a bit for each group.
    misses.groups.resize(all_rules.size() + 1);
    for (StateId state = 0; state < misses.states && !stop.stop_requested(); ++state) {
        if (graph.distance(state)) {
            ++misses.winnable;
            continue;
        }
        const std::size_t group =
            group_of(other_rules.check_position(graph.states.position(state)));
        ++misses.groups[group].states;
        std::uint8_t& showing = groups_showing[graph.states.store()[state].layout];
        if (pushes[state] || (showing >> group & 1) == 0) {
            showing |= 1 << group;
            misses.groups[group].shown.push_back({state, pushes[state]});
        }
    }
    for (Misses::Group& group : misses.groups) {
        std::ranges::stable_partition(group.shown,
                                      [](const Miss& miss) { return miss.fatal_push.has_value(); });
    }
    misses.space = std::move(graph.states);
    return misses;
}

}  // namespace sokoscope
