#include "graph/state_space.h"

#include <utility>

namespace sokoscope {

StateSpace::StateSpace(Level level, Metric metric, const EdgeCosts& costs,
                       const DirectionOrder& order)
    : level_(std::move(level)),
      costs_(costs),
      order_(order),
      store_(level_.board, level_.start, metric, StateStore::Lookups::frequent),
      moves_(level_.board, store_, order) {
    if (metric != Metric::cost) {
        level_.start.weights.clear();
    }
    add(level_.start);
}

StateId StateSpace::add(const Position& position) {
    const State state = store_.state_of(position);
    const std::optional<StateId> known = store_.find(state);
    return known ? *known : store_.add(state);
}

Position StateSpace::position(StateId state) const {
    Position position;
    store_.unpack(store_[state], position);
    return position;
}

int StateSpace::cost_of(const State& state, const Move& move) const {
    if (!move.moves_box()) {
        return costs_.step;
    }
    return costs_.push +
           store_.weight_at(state, level_.board.neighbour(move.box, opposite(move.direction)));
}

template <typename NumberOf>
const std::vector<StateSpace::Edge>& StateSpace::list_edges(StateId state,
                                                            NumberOf number_of) const {
    edges_.clear();
    const State from = store_[state];
    for (const Move& move : moves_.forward(from)) {
        if (const std::optional<StateId> to = number_of(from, move)) {
            edges_.push_back({*to, cost_of(from, move), move.direction,
                              move.moves_box() ? std::optional(move.box) : std::nullopt});
        }
    }
    return edges_;
}

const std::vector<StateSpace::Edge>& StateSpace::edges_from(StateId state) {
    return list_edges(state, [&](const State& from, const Move& move) {
        const State next = store_.after(from, move);
        const std::optional<StateId> known = store_.find(next);
        return known ? *known : store_.add(next);
    });
}

const std::vector<StateSpace::Edge>& StateSpace::known_edges_from(StateId state) const {
    return list_edges(
        state, [&](const State& from, const Move& move) { return store_.find_after(from, move); });
}

PlainSpace to_plain(const StateSpace& space) {
    return {space.level(), space.metric(), space.costs(), space.order(), space.store().contents()};
}

StateSpace from_plain(const PlainSpace& plain) {
    StateSpace space(plain.level, plain.metric, plain.costs, plain.order);
    space.store().fill_from(plain.contents);
    return space;
}

}  // namespace sokoscope
