#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "atlas/state_map.h"
#include "core/plain.h"
#include "graph/state_graph.h"
#include "search/record.h"

namespace sokoscope {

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
    std::shared_ptr<StateMap> read(StateGraph graph, const std::stop_token& stop) const;
    bool operator==(const SurveySpace&) const = default;
};

// The tree of a search, as far as it has been written. If the search deepens, it is the tree of the
// current round. This is a job: see host/job.h.
struct SurveySearch {
    Level level;
    Metric metric = Metric::moves;
    StateId root = 0;
    std::vector<StateId> parents;  // Of the root and the states after it.

    std::shared_ptr<StateMap> run(const std::stop_token& stop = {}) const;
};

SurveySpace space_of(const Record& search);
SurveySearch tree_of(const Record& search);
StateId root_of_tree(const Record& search);

}  // namespace sokoscope
