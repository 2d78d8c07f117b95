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
    search_tree,  // Not the space at all, but one search's own tree.
};

// What a map is made of, as plain values.
struct Survey {
    Extent extent = Extent::whole;
    RadialTree tree;

    // These are for a space. `states` may hold more than the tree, which ends with a whole ring.
    std::optional<StateSpace> states;
    std::vector<Cell> pushed_to;        // By state: where its edge left a box, or 0.
    std::optional<MapId> goal;          // The nearest.
    std::vector<std::uint8_t> can_win;  // By state, if the space is whole.

    // Of a search's tree.
    std::vector<StateId> search_states;  // By MapId.
    // By StateId, counted from that of the root. It is 0 for a state that was left out.
    std::vector<MapId> map_states;
};

// The unpruned BFS tree of a level. A solved state has no successors. A job: see host/job.h.
struct SurveySpace {
    using Progress = MapId;  // States so far.

    Level level;
    Metric metric = Metric::moves;  // Moves or pushes.
    DirectionOrder order = all_directions;
    MapId small = 300'000;     // A space no larger is mapped whole, past its goal.
    MapId budget = 2'000'000;  // Fewer where a state takes more than 64 bytes.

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

// How many times wider than a dead leaf, which has a box on a dead square, a live one is drawn.
std::uint32_t live_leaf_shares(const Survey& space);
void lay_out(Survey& space, const Board& board, bool narrows_dead_leaves);

}  // namespace sokoscope
