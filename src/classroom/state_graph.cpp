#include "classroom/state_graph.h"

#include "search/edge.h"

namespace sokoscope {
namespace {

constexpr int graph_steps_per_look_at_clock = 16;

RuleSet rules_left_off(RuleSet rules) {
    for (const Rule rule : all_rules) {
        rules.set(rule, !rules.contains(rule));
    }
    return rules;
}

}  // namespace

StateGraph::StateGraph(const Level& level, Metric metric, RuleSet rules, std::size_t most_states)
    : level_(level),
      metric_(metric),
      most_states_(most_states),
      rules_(level_.board, rules),
      other_rules_(level_.board, rules_left_off(rules)),
      store_(level_, metric),
      successors_(level_, {.metric = metric}, store_),
      winnable_{false} {
    first_edge_into_.append() = no_edge;
}

void StateGraph::advance(Clock::time_point deadline) {
    for (std::uint64_t steps = 1; is_working(); ++steps) {
        if (!take_step_of_work()) {
            stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
            next_ = 0;
        }
        if (steps % graph_steps_per_look_at_clock == 0 && Clock::now() >= deadline) {
            return;
        }
    }
}

// False if the stage has nothing left to do.
bool StateGraph::take_step_of_work() {
    if (next_ == (stage_ == Stage::tracing_back ? traced_.size() : size())) {
        return false;
    }
    if (stage_ == Stage::exploring) {
        expand(next_++);
        // The states of a large board are large, and with many boxes they have many edges.
        const std::size_t bytes = store_.memory_bytes() + edges_.memory_bytes();
        if (size() > most_states_ || bytes > most_states_ * 64 + (1 << 20)) {
            stage_ = Stage::too_large;
        }
    } else if (stage_ == Stage::tracing_back) {
        trace_back(traced_[next_++]);
    } else {
        judge(next_++);
    }
    return true;
}

void StateGraph::expand(StateId state) {
    store_.unpack(store_[state], position_);
    if (is_solved(level_.board, position_)) {
        winnable_[state] = true;
        traced_.append() = state;
        return;
    }
    Position after;
    for (const Move move : successors_.of(store_[state])) {
        if (move.is_push()) {
            after = {move.player, position_.boxes};
            after.move_box(move.player, move.box);
        }
        if (!move.is_push() || !rules_.check_push(after, move.box)) {
            add_edge(state, store_.after(store_[state], move));
        }
    }
}

void StateGraph::add_edge(StateId from, State to) {
    const StateId target = store_.find(to).value_or(size());
    if (target == size()) {
        store_.add(to);
        first_edge_into_.append() = no_edge;
        winnable_.push_back(false);
    }
    edges_.append() = {from, first_edge_into_[target]};
    first_edge_into_[target] = edges_.size() - 1;
}

// Whatever leads to a winnable state is winnable.
void StateGraph::trace_back(StateId state) {
    for (std::uint32_t edge = first_edge_into_[state]; edge != no_edge; edge = edges_[edge].next) {
        if (const StateId from = edges_[edge].from; !winnable_[from]) {
            winnable_[from] = true;
            traced_.append() = from;
        }
    }
}

void StateGraph::judge(StateId state) {
    if (winnable_[state]) {
        return;
    }
    store_.unpack(store_[state], position_);
    const std::size_t slot = slot_of(other_rules_.check_position(position_));
    Group& group = groups_[slot];
    ++group.states;
    Miss miss{state};

    // A walk can be walked back, so an edge from a winnable state to a doomed one is a push.
    for (std::uint32_t edge = first_edge_into_[state]; edge != no_edge; edge = edges_[edge].next) {
        if (winnable_[edges_[edge].from]) {
            miss.fatal_push = push_between(level_.board, position(edges_[edge].from), position_);
        }
    }
    groups_showing_.resize(size());
    std::uint8_t& showing = groups_showing_[store_[state].layout];
    if (miss.fatal_push || (showing >> slot & 1) == 0) {
        showing |= 1 << slot;
        (miss.fatal_push ? group.just_lost : group.long_lost).append() = miss;
    }
}

Position StateGraph::position(StateId state) const {
    Position unpacked;
    store_.unpack(store_[state], unpacked);
    return unpacked;
}

}  // namespace sokoscope
