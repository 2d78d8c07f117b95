#pragma once

#include <vector>

#include "classroom/trace/exhibit.h"
#include "classroom/trace/shadow_frontier.h"

namespace sokoscope {

// The g, the h and the priority that a program would give to the lines of a trace and to their
// successors. Where the trace leaves a doubt, the program gets the benefit. It refers to all three.
class ShadowRanks {
public:
    ShadowRanks(Exhibit& exhibit, const Assignment& assignment, const Program& program);

    // Call it for each line, in their order, before any other question about that line.
    double enter(LineIndex at, const KeySlot& slot, ShadowFrontier& frontier);

    double g_of(LineIndex at) const { return gs_[at]; }
    // Times the assignment's weight.
    double h_of(LineIndex at) const;
    double priority_of(LineIndex at, const KeySlot& slot) const;
    // The age is left to the caller. The node is needed only if the program or a known heuristic
    // looks at nodes.
    Ranks of_successor(LineIndex from, const SearchNode* node, StateId state, double g);
    double g_after(LineIndex from, const StateSpace::Edge& edge) const;

private:
    double g_of_path(LineIndex at, const KeySlot& slot) const;
    double h_of_successor(LineIndex from, const SearchNode* node, StateId state);

    Exhibit& exhibit_;
    const Trace& trace_;
    const Assignment& set_;
    const Program& program_;
    // An admissible h is at most the true distance, which so stands in for one that is not printed.
    bool bounds_h_;
    std::vector<float> gs_;  // By line.
};

}  // namespace sokoscope
