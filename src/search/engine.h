#pragma once

#include <optional>

#include "core/level.h"
#include "core/region.h"
#include "core/replay.h"
#include "deadlock/detector.h"
#include "limits/limits.h"
#include "search/breadth_first_tree.h"
#include "search/history.h"
#include "search/logged_tree.h"
#include "search/options.h"
#include "search/ranked_frontier.h"
#include "search/state_store.h"
#include "search/step_table.h"

namespace sokoscope {

// The inside of a Search. Start reading at expand_next(), in expansion.cpp.
//
// Going back in time forgets nothing: the tree is wound back and the tally restored, and the same
// expansions are then made again over a store that already holds their results.
struct Engine {
    Engine(const Level& searched, const SearchOptions& chosen, const Limits& allowed);

    // expansion.cpp
    void expand_next();

    // engine.cpp
    void run(std::uint64_t count, Clock::time_point deadline);
    void seek(std::uint64_t expansion);
    bool is_in_the_past() const { return tree.expanded() < furthest; }
    Status status() const { return is_in_the_past() ? Status::running : furthest_status; }
    std::size_t memory_bytes() const;  // As of the current expansion.

    const Level level;
    const SearchOptions options;
    const Limits limits;
    DeadlockDetector rules;
    StateStore store;

    // BFS uses the first; the others, the second and the ranked frontier.
    BreadthFirstTree breadth_first_tree;
    LoggedTree logged_tree;
    Tree& tree;
    std::optional<RankedFrontier> ranked_frontier;

    Tally tally;
    // The clock and the memory are looked at after every so many expansions.
    const std::uint64_t batch_size;
    History history;

    std::uint64_t furthest = 0;
    Status furthest_status = Status::running;
    double seconds = 0;
    std::optional<StateId> goal;

    // Made when a viewer first asks.
    std::optional<Replay> solution;
    std::optional<Estimator> estimator;

private:
    enum class Next : std::uint8_t { go_on, stop };

    StateId take_from_frontier();
    void expand_by_moves(StateId parent);
    void expand_by_pushes(StateId parent);
    Next generate_push(StateId parent, Cell from, Cell to);
    std::optional<Rule> rule_against(State before, Cell from, Cell to);
    bool generate(StateId parent, State successor);
    bool is_new(State successor);
    void keep_if_shorter(StateId parent, State duplicate);
    bool is_goal(State state);
    void look_at_frontier();

    void check_limits();
    std::size_t memory_held() const;

    bool is_repeating_ = false;  // The expansion under way has been made before.
    StepTable steps_;
    Position expanding_;
    Position scratch_;
    Region region_;
};

}  // namespace sokoscope
