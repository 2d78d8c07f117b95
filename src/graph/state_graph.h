#pragma once

#include <climits>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "deadlock/detector.h"
#include "graph/state_space.h"

namespace sokoscope {

// Decides which pushes an exploration leaves out. It refers to the board.
class Pruning {
public:
    // It is given the position after a push, and the cell of the pushed box.
    using Test = std::function<bool(const Position&, Cell)>;

    // `also_refuses` need not be sound, so a student's rule can be tried.
    Pruning(const Board& board, RuleSet rules, Test also_refuses = {});

    bool refuses(const StateStore& store, const State& before, const Move& push);

private:
    DeadlockDetector rules_;
    Test also_refuses_;
    Position after_;
};

using ShouldStop = std::function<bool()>;

// The states that can be reached from the start, found breadth-first, and how far each is from a
// win. Unlike a search, it does not stop at a goal. A solved state has no successors.
struct StateGraph {
    static constexpr int doomed = INT_MAX;

    StateSpace states;  // It must hold only the start at first.
    std::vector<StateId> parents{0};
    std::vector<Cell> pushed_to{0};  // Where the edge from the parent left a box, or 0.
    // The first state of each complete layer, and then the end of the last.
    std::vector<StateId> layer_starts{0, 1};
    std::vector<StateId> goals = std::vector<StateId>(states.is_solved(0) ? 1 : 0);
    bool is_whole = false;
    std::vector<int> distances;  // By state. It is filled in by measure_distances().

    // Expands the last layer. It returns false if that finds no new state, and the graph is then
    // whole. It also returns false if it was told to stop, and then it must not be called again.
    bool add_layer(Pruning& pruning, const ShouldStop& should_stop);
    // For a whole graph with sound pruning. It returns false if it was told to stop.
    bool measure_distances(const ShouldStop& should_stop);

    // The cost of the cheapest win from there. There is none if the state is doomed.
    std::optional<int> distance(StateId state) const {
        return distances[state] == doomed ? std::nullopt : std::optional(distances[state]);
    }
    // The position must be within reach of the start.
    std::optional<int> distance(const Position& position) const;

    // The goal that is nearest to the start, once its layer is complete.
    std::optional<StateId> nearest_goal() const;
    // Whether it has more states than this, or more memory than so many small states would need.
    bool is_larger_than(std::size_t most_states) const;
};

// How many states an exploration may store.
struct GraphBudget {
    std::size_t states = 0;
    // A lower limit, which holds once the layer of the nearest goal is complete.
    std::size_t states_with_goal = SIZE_MAX;

    bool operator==(const GraphBudget&) const = default;
};

// The whole graph of what the rules let through, with its distances. If it is over the budget or is
// told to stop, `is_whole` is false. Now and then it reports how many states it has.
StateGraph explore(StateSpace space, RuleSet rules, GraphBudget budget,
                   const ShouldStop& should_stop = {},
                   const std::function<void(std::size_t)>& report = {});

// So that two questions can be compared.
inline bool operator==(const Level& one, const Level& other) {
    return to_grid(one.board, one.start) == to_grid(other.board, other.start);
}

// Explores the graph that a question is about, and lets the question read it. The tabs Map, Missed
// and h are such questions. Each says which `rules` prune its graph, and has its own `budget`.
template <typename Question>
auto answer(const Question& question, const std::stop_token& stop = {},
            const std::function<void(std::size_t)>& report = {}) {
    const auto is_cancelled = [&] { return stop.stop_requested(); };
    return question.read(
        explore(question.space(), question.rules, question.budget, is_cancelled, report), stop);
}

}  // namespace sokoscope
