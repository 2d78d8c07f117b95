#pragma once

#include <compare>
#include <deque>
#include <vector>

#include "search/block_array.h"
#include "search/estimator.h"
#include "search/logged_tree.h"
#include "search/options.h"
#include "search/state_store.h"

namespace sokoscope {

// The frontier of DFS, greedy search and A*: a heap, in the order that makes each what it is. The
// heap always stands at the furthest expansion; for earlier ones the tree's log has the answers.
class RankedFrontier {
public:
    RankedFrontier(const Level& level, Algorithm algorithm, const StateStore& store,
                   const LoggedTree& tree);

    // Also for a state that is on the frontier already and has been given a shorter path.
    void push(StateId state);
    // The frontier must not be empty.
    StateId best();

    // Up to `most` states, best first: at the furthest expansion, and at one that the tree has been
    // wound back to.
    std::vector<StateId> first(std::size_t most) const;
    const std::vector<StateId>& first_in_the_past(std::size_t most);

    // Every `stride`th state of the frontier, in no order.
    std::vector<StateId> sample(std::size_t stride, bool is_in_the_past) const;

    // For greedy search and A*.
    std::optional<int> estimate(StateId state) const;

    std::size_t memory_bytes() const;

private:
    // Lower goes first.
    struct Entry {
        std::int32_t key;
        std::int32_t tie_break;
        StateId state;

        auto operator<=>(const Entry&) const = default;
    };

    Entry entry_for(StateId state) const;
    bool is_stale(const Entry& entry) const;

    Algorithm algorithm_;
    const StateStore& store_;
    const LoggedTree& tree_;
    std::deque<Entry> heap_;

    Estimator estimator_;
    BlockArray<std::int32_t> estimates_;  // By layout: h does not depend on the player.
    Position position_;

    // Looking into the past reads every state, so the last answer is kept.
    std::pair<std::uint64_t, std::size_t> past_question_{};
    std::vector<StateId> past_answer_;
};

}  // namespace sokoscope
