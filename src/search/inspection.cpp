// What a Search says of single states and of its frontier.

#include <algorithm>
#include <numeric>

#include "search/edge.h"
#include "search/engine.h"
#include "search/search.h"

namespace sokoscope {
namespace {

// Enough for a smooth picture, and little enough to unpack in any frame.
std::vector<StateId> sample_frontier(const Engine& engine) {
    const std::uint64_t most = 200'000 / (engine.level.start.boxes.size() + 32);
    const Tree& tree = engine.tree;
    const std::uint64_t stride = 1 + (tree.visited() - tree.expanded()) / most;
    if (engine.ranked_frontier) {
        return engine.ranked_frontier->sample(stride, engine.is_in_the_past());
    }
    std::vector<StateId> states;
    for (std::uint64_t state = tree.expanded(); state < tree.visited(); state += stride) {
        states.push_back(state);
    }
    return states;
}

}  // namespace

std::vector<StateId> Search::frontier(std::size_t most) const {
    if (auto& ranked = engine_->ranked_frontier) {
        return engine_->is_in_the_past() ? ranked->first_in_the_past(most) : ranked->first(most);
    }
    const Tree& tree = engine_->tree;
    std::vector<StateId> queue(std::min<std::uint64_t>(most, tree.visited() - tree.expanded()));
    std::iota(queue.begin(), queue.end(), static_cast<StateId>(tree.expanded()));
    return queue;
}

FrontierHeat Search::frontier_heat() const {
    const std::vector<StateId> states = sample_frontier(*engine_);
    const CellCounts zeros(level().board.cell_count());
    FrontierHeat heat{zeros, zeros, static_cast<std::uint32_t>(states.size())};
    Position sampled;
    for (const StateId state : states) {
        engine_->store.unpack(engine_->store[state], sampled);
        for (const Cell box : sampled.boxes) {
            ++heat.boxes[box];
        }
        ++heat.players[sampled.player];
    }
    return heat;
}

Position Search::position(StateId state) const {
    Position unpacked;
    engine_->store.unpack(engine_->store[state], unpacked);
    return unpacked;
}

std::optional<StateId> Search::parent(StateId state) const {
    return state == 0 ? std::nullopt : std::optional(engine_->tree.parent(state));
}

std::vector<StateId> Search::children(StateId state) const {
    const Tree& tree = engine_->tree;
    const std::optional<std::uint64_t> expansion = tree.expansion_of(state);
    if (!expansion) {
        return {};
    }
    std::vector<StateId> states = tree.rerouted_by(*expansion);
    const std::uint64_t end = tree.visited_after(*expansion);
    for (StateId child = tree.visited_after(*expansion - 1); child < end; ++child) {
        states.push_back(child);
    }
    // A* may since have given some of them a better parent.
    std::erase_if(states, [&](StateId child) { return tree.parent(child) != state; });
    return states;
}

int Search::depth(StateId state) const {
    return engine_->tree.depth(state);
}

std::optional<int> Search::estimate(StateId state) const {
    if (uses_estimate(options().algorithm)) {
        return engine_->ranked_frontier->estimate(state);
    }
    if (!engine_->estimator) {
        engine_->estimator.emplace(level().board, level().start.boxes.size());
    }
    return engine_->estimator->estimate(position(state).boxes);
}

std::vector<StateId> Search::path(StateId state) const {
    std::vector<StateId> states{state};
    while (states.back() != 0) {
        states.push_back(engine_->tree.parent(states.back()));
    }
    std::ranges::reverse(states);
    return states;
}

Route Search::route(StateId state) const {
    const Board& board = level().board;
    const std::vector<StateId> states = path(state);
    Route steps;
    std::vector<Push> pushes;
    for (std::size_t edge = 1; edge < states.size(); ++edge) {
        const StateId from = states[edge - 1];
        const StateId to = states[edge];
        if (options().metric == Metric::moves) {
            steps.push_back(
                direction_between(board, engine_->store[from].player, engine_->store[to].player));
        } else {
            pushes.push_back(push_between(board, position(from), position(to)));
        }
    }
    return options().metric == Metric::moves ? steps : route_through(level(), pushes).value();
}

std::optional<std::uint64_t> Search::expansion_of(StateId state) const {
    return engine_->tree.expansion_of(state);
}

std::uint64_t Search::rank(StateId state) const {
    return engine_->tree.rank(state);
}

StateId Search::state_at(int depth, std::uint64_t rank) const {
    return engine_->tree.state_at(depth, rank);
}

}  // namespace sokoscope
