#include "model/watch/tree_layout.h"

#include <algorithm>
#include <set>

namespace sokoscope {
namespace {

// The state and its ancestors, from the bottom up. It leaves rows free for the descendants of the
// state, if there are any.
std::vector<StateId> line_above(const Record& search, StateId centre, int most_rows) {
    const std::vector<StateId> children = search.children(centre);
    const bool has_grandchildren = std::ranges::any_of(
        children, [&](StateId child) { return !search.children(child).empty(); });
    const int below = has_grandchildren ? most_rows / 2 : children.empty() ? 0 : 1;
    std::vector<StateId> line{centre};
    while (std::ssize(line) < most_rows - below && search.parent(line.back())) {
        line.push_back(*search.parent(line.back()));
    }
    return line;
}

// A first child takes its parent's column. Every other child needs a new column.
std::set<StateId> relatives_of(const Record& search, const std::vector<StateId>& line,
                               int most_rows, int most_columns) {
    const int deepest = search.depth(line.back()) + most_rows - 1;
    std::set<StateId> shown(line.begin(), line.end());
    int columns = 1;
    for (const StateId ancestor : line) {
        std::vector<StateId> queue{ancestor};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            bool has_child = next == 0 && ancestor != line.front();
            for (const StateId child : search.children(queue[next])) {
                if (search.depth(child) <= deepest && (!has_child || columns < most_columns) &&
                    shown.insert(child).second) {
                    columns += has_child ? 1 : 0;
                    has_child = true;
                    queue.push_back(child);
                }
            }
        }
    }
    return shown;
}

// Returns the node's column, which is halfway between those of its first and last child.
float place_subtree(const Record& search, const std::set<StateId>& shown, TreeNode node,
                    TreeLayout& layout) {
    const std::size_t index = layout.nodes.size();
    layout.nodes.push_back(node);
    layout.rows = std::max(layout.rows, node.row + 1);
    std::vector<float> below;
    for (const StateId child : search.children(node.state)) {
        if (shown.contains(child)) {
            below.push_back(place_subtree(
                search, shown, {.state = child, .row = node.row + 1, .parent = index}, layout));
        } else {
            ++layout.nodes[index].children_left_out;
        }
    }
    return layout.nodes[index].column = below.empty() ? static_cast<float>(layout.columns++)
                                                      : (below.front() + below.back()) / 2;
}

}  // namespace

TreeLayout tree_around(const Record& search, StateId centre, int most_rows, int most_columns) {
    const std::vector<StateId> line = line_above(search, centre, most_rows);
    TreeLayout layout;
    place_subtree(search, relatives_of(search, line, most_rows, most_columns), {line.back()},
                  layout);
    return layout;
}

}  // namespace sokoscope
