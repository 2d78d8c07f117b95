#include <utility>

#include "atlas/survey.h"
#include "deadlock/detector.h"

namespace sokoscope {

std::shared_ptr<StateMap> SurveySpace::read(StateGraph graph,
                                            const std::stop_token& /*stop*/) const {
    const std::optional<MapId> goal = graph.nearest_goal();
    StateMap map{.level = level,
                 .metric = metric,
                 .extent = graph.is_whole ? Extent::whole
                           : goal         ? Extent::to_goal
                                          : Extent::to_budget,
                 .tree = {std::move(graph.parents), graph.layer_starts},
                 .pushed_to = std::move(graph.pushed_to),
                 .goal = goal};
    RadialTree& tree = map.tree;
    if (map.extent == Extent::to_goal) {
        tree.ring_starts.resize(tree.ring_of(*goal) + 2);
    } else if (map.extent == Extent::whole) {
        for (MapId state = 0; state < tree.size(); ++state) {
            map.can_win.push_back(graph.distance(state) ? 1 : 0);
        }
    }
    tree.parents.resize(tree.size());
    tree.parents.shrink_to_fit();
    map.pushed_to.resize(tree.size());
    map.pushed_to.shrink_to_fit();
    map.states = std::move(graph.states);
    map.narrow_dead_leaves(true);
    return std::make_shared<StateMap>(std::move(map));
}

SurveySpace space_of(const Record& search) {
    const SearchOptions& options = search.options();
    return {search.level(), options.metric == Metric::pushes ? Metric::pushes : Metric::moves,
            options.order};
}

}  // namespace sokoscope
