#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "graph/state_store.h"
#include "search/frontier.h"

namespace sokoscope {

inline constexpr std::int64_t no_bound = std::numeric_limits<std::int64_t>::max();

// All that iterative deepening remembers: the path that it is on, the states that wait beside that
// path, and perhaps a visited set.
//
// With no visited set (--keep-duplicates), a state is a repeat only if it is on the path. Memory
// then stays flat, but a round walks every path to a state, and there are very many.
//
// With a visited set, the search keeps the lowest g of each state from round to round. A state is a
// repeat if a cheaper path to it is known, or if this round has come to it just as cheaply. It
// would be wrong to skip every state that was seen before, because DFS may have seen it first by a
// long path, and then cut off what lies behind it.
class DeepeningStack final : public Frontier {
public:
    explicit DeepeningStack(Recorder& record);

    std::size_t size() const override { return waiting_.size(); }
    // It is a successor of the state last taken. If a round has just begun, it is the start.
    StateId add(State state, int g);
    State take();
    int g() const { return path_.back().g; }  // Of the state last taken.
    bool is_repeat(const State& state, int g) const;

    std::size_t memory_bytes() const override;

private:
    struct Node {
        State state;
        int g;
        int depth;
    };
    struct Visit {
        int g;
        std::uint32_t round;
    };

    StateId at(std::size_t place) const override {
        return waiting_.rbegin()[static_cast<std::ptrdiff_t>(place)].state.id;
    }
    State count_without_past(State state, int depth);
    void note_route_to(const State& goal);

    Recorder& record_;
    StateStore& states_;
    bool has_visited_set_;
    std::size_t round_ = 0;
    std::vector<Node> path_;
    std::vector<Node> waiting_;  // The next is last.
    int siblings_ = 0;
    BlockArray<Visit> visits_;  // By state. Of several copies of a state, the newest counts.
    std::uint64_t distinct_states_ = 1;
};

}  // namespace sokoscope
