#include <utility>

#include "atlas/survey.h"
#include "deadlock/detector.h"

namespace sokoscope {

Survey SurveySpace::read(StateGraph graph, const std::stop_token& /*stop*/) const {
    const std::optional<MapId> goal = graph.nearest_goal();
    Survey survey{.extent = graph.is_whole ? Extent::whole
                            : goal         ? Extent::to_goal
                                           : Extent::to_budget,
                  .tree = {std::move(graph.parents), graph.layer_starts},
                  .pushed_to = std::move(graph.pushed_to),
                  .goal = goal};
    RadialTree& tree = survey.tree;
    if (survey.extent == Extent::to_goal) {
        tree.ring_starts.resize(tree.ring_of(*goal) + 2);
    } else if (survey.extent == Extent::whole) {
        for (MapId state = 0; state < tree.size(); ++state) {
            survey.can_win.push_back(graph.distance(state) ? 1 : 0);
        }
    }
    tree.parents.resize(tree.size());
    tree.parents.shrink_to_fit();
    survey.pushed_to.resize(tree.size());
    survey.pushed_to.shrink_to_fit();
    survey.states = std::move(graph.states);
    lay_out(survey, level.board, true);
    return survey;
}

SurveySpace space_of(const Record& search) {
    const SearchOptions& options = search.options();
    return {search.level(), options.metric == Metric::pushes ? Metric::pushes : Metric::moves,
            options.order};
}

std::uint32_t live_leaf_shares(const Survey& space) {
    // On a small map, each dead state should still be seen by itself.
    return space.tree.size() > 20'000 ? 12 : 4;
}

void lay_out(Survey& space, const Board& board, bool narrows_dead_leaves) {
    RadialTree& tree = space.tree;
    const DeadlockDetector rules(board, {Rule::corners, Rule::squares});
    std::vector<std::uint8_t> is_dead(tree.size());
    for (MapId state = 1; state < tree.size(); ++state) {
        is_dead[state] = is_dead[tree.parents[state]] != 0 || rules.rule_at(space.pushed_to[state]);
    }
    tree.lay_out(is_dead, narrows_dead_leaves ? live_leaf_shares(space) : 1);
}

}  // namespace sokoscope
