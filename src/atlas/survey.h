#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "atlas/radial_tree.h"
#include "core/plain.h"
#include "graph/state_graph.h"
#include "search/record.h"

namespace sokoscope {

enum class Extent : std::uint8_t {
    whole,        // Every state that can be reached.
    to_goal,      // Out to the ring of the nearest goal.
    to_budget,    // As many whole rings as the budget allows.
    search_tree,  // The map is the tree of one search, and not the space.
};

// What a map is made of, as plain values.
struct Survey {
    Extent extent = Extent::whole;
    RadialTree tree;

    // These are for a space. `states` may hold more than the tree, which ends with a whole ring.
    std::optional<StateSpace> states;
    std::vector<Cell> pushed_to;        // By state: the cell to which its edge pushed a box, or 0.
    std::optional<MapId> goal;          // The goal that is nearest to the start.
    std::vector<std::uint8_t> can_win;  // By state, if the space is whole.

    // These are for the tree of a search.
    std::vector<StateId> search_states;  // By MapId.
    // By StateId, counted from that of the root. It is 0 for a state that was left out.
    std::vector<MapId> map_states;
};

// Finds the BFS tree of a level with no pruning. It is a question for answer(), in
// graph/state_graph.h.
struct SurveySpace {
    static constexpr RuleSet rules = RuleSet::none();

    Level level;
    Metric metric = Metric::moves;  // Moves or pushes.
    DirectionOrder order = all_directions;
    // A small space is mapped whole. A larger one is mapped as far as its nearest goal.
    GraphBudget budget{.states = 2'000'000, .states_with_goal = 300'000};

    StateSpace space() const { return {level, metric, {}, order}; }
    Survey read(StateGraph graph, const std::stop_token& stop) const;
};

// The tree of a search, as far as it has been written. If the search deepens, it is the tree of the
// current round. This is a job: see host/job.h.
struct SurveySearch {
    static constexpr std::size_t budget = 1'000'000;

    StateId root = 0;
    std::vector<StateId> parents;  // Of the root and the states after it.

    Survey run(const std::stop_token& stop = {}) const;
};

SurveySpace space_of(const Record& search);
SurveySearch tree_of(const Record& search);
StateId root_of_tree(const Record& search);

// A leaf is dead if it has a box on a dead square. This says how many times wider a live leaf is
// drawn.
std::uint32_t live_leaf_shares(const Survey& space);
void lay_out(Survey& space, const Board& board, bool narrows_dead_leaves);

}  // namespace sokoscope
