#include <algorithm>
#include <utility>

#include "atlas/survey.h"
#include "search/record/recorder.h"

namespace sokoscope {

SurveySearch tree_of(const Record& search) {
    const Tree& tree = search.notes().tree;
    SurveySearch request;
    request.parents.resize(
        std::min<std::uint64_t>(tree.visited(Tree::latest), SurveySearch::budget));
    for (StateId state = 1; state < request.parents.size(); ++state) {
        request.parents[state] = tree.parent(state, Tree::latest);
    }
    return request;
}

Survey SurveySearch::run(const std::stop_token& /*stop*/) const {
    // A* may have given a state a parent that is past the budget. Such a branch is left out.
    const auto count = static_cast<StateId>(parents.size());
    std::vector<StateId> first_child(count);
    std::vector<StateId> next_sibling(count);
    for (StateId state = count - 1; state > 0; --state) {
        if (parents[state] < count) {
            next_sibling[state] = std::exchange(first_child[parents[state]], state);
        }
    }

    Survey survey{.extent = Extent::search_tree, .search_states = {0}};
    survey.map_states.resize(count);
    RadialTree& tree = survey.tree;
    for (MapId id = 0; id < survey.search_states.size(); ++id) {
        if (id == tree.size()) {
            tree.ring_starts.push_back(static_cast<MapId>(tree.parents.size()));
        }
        for (StateId child = first_child[survey.search_states[id]]; child != 0;
             child = next_sibling[child]) {
            survey.map_states[child] = static_cast<MapId>(tree.parents.size());
            survey.search_states.push_back(child);
            tree.parents.push_back(id);
        }
    }
    tree.lay_out();
    return survey;
}

}  // namespace sokoscope
