#pragma once

#include <optional>
#include <vector>

#include "search/record.h"

namespace sokoscope {

// A state's place in a small picture of the search tree, in which each leaf has a column.
struct TreeNode {
    StateId state = 0;
    int row = 0;
    float column = 0;
    std::optional<std::size_t> parent;  // Its index among the nodes.
    std::size_t children_left_out = 0;
};

struct TreeLayout {
    std::vector<TreeNode> nodes;  // Parents first.
    int rows = 0;
    int columns = 0;
};

// The nearest relatives of a state, as many as fit.
TreeLayout tree_around(const Record& search, StateId centre, int most_rows, int most_columns);

}  // namespace sokoscope
