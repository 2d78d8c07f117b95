#include <algorithm>
#include <utility>

#include "atlas/survey.h"
#include "search/record/recorder.h"

namespace sokoscope {

StateId root_of_tree(const Record& search) {
    return search.rounds().empty() || search.has_two_waves() ? 0
                                                             : search.rounds().back().first_state;
}

SurveySearch tree_of(const Record& search) {
    const StateId root = root_of_tree(search);
    return {search.level(), search.options().metric, root,
            search.notes().tree.latest_parents(root, StateMap::most_states_of_a_search)};
}

std::shared_ptr<StateMap> SurveySearch::run(const std::stop_token& /*stop*/) const {
    // A* may have given a state a parent that is past the budget. Such a branch is left out, and
    // so are the trees of other roots.
    const auto count = static_cast<StateId>(parents.size());
    std::vector<StateId> first_child(count);
    std::vector<StateId> next_sibling(count);
    for (StateId state = count - 1; state > 0; --state) {
        if (const StateId parent = parents[state] - root; parent < count && parent != state) {
            next_sibling[state] = std::exchange(first_child[parent], state);
        }
    }

    StateMap map{
        .level = level, .metric = metric, .extent = Extent::search_tree, .search_states = {root}};
    map.map_states.resize(count);
    RadialTree& tree = map.tree;
    for (MapId id = 0; id < map.search_states.size(); ++id) {
        if (id == tree.size()) {
            tree.ring_starts.push_back(static_cast<MapId>(tree.parents.size()));
        }
        for (StateId child = first_child[map.search_states[id] - root]; child != 0;
             child = next_sibling[child]) {
            map.map_states[child] = static_cast<MapId>(tree.parents.size());
            map.search_states.push_back(root + child);
            tree.parents.push_back(id);
        }
    }
    tree.lay_out();
    return std::make_shared<StateMap>(std::move(map));
}

}  // namespace sokoscope
