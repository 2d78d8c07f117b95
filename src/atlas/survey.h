#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "atlas/radial_tree.h"
#include "core/plain.h"
#include "graph/state_space.h"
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

// A job that finds the BFS tree of a level with no pruning: see host/job.h. A solved state has no
// successors.
struct SurveySpace {
    using Progress = MapId;  // States so far.

    Level level;
    Metric metric = Metric::moves;  // Moves or pushes.
    DirectionOrder order = all_directions;
    // A space of up to this many states is mapped whole, even beyond its goal.
    MapId small = 300'000;
    // The map has at most this many states, or fewer if a state takes over 64 bytes.
    MapId budget = 2'000'000;

    Survey run(const std::stop_token& stop = {},
               const std::function<void(Progress)>& report = {}) const;
};

// The tree of a search, as far as it has been written. If the search deepens, it is the tree of the
// current round. This is a job too.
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
