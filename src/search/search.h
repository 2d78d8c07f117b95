#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "core/level.h"
#include "core/replay.h"
#include "limits/limits.h"
#include "search/counters.h"
#include "search/explanation.h"
#include "search/options.h"

namespace sokoscope {

struct Engine;

// A count for each Cell.
using CellCounts = std::vector<std::uint32_t>;

// How many states of the frontier have a box, or the player, on each cell. A large frontier is
// sampled evenly, so compare the counts with `states`.
struct FrontierHeat {
    CellCounts boxes;
    CellCounts players;
    std::uint32_t states = 0;
};

// Something to run to. Made by Search::next_layer(), next_prune() or at_expansion(), and good for
// as many calls of run_to() as it takes.
struct Breakpoint {
    enum class Kind : std::uint8_t { expansion, layer, prune };

    Kind kind = Kind::expansion;
    std::uint64_t count = 0;   // The expansions, layers or prunes to reach.
    std::optional<Rule> rule;  // Count only this rule's prunes.
};

// A search that can be watched: it runs in slices, explains each step, and goes back in time.
// Expansions count from 1, so "at expansion N" means that N have been made. Every query answers
// as of the current expansion, and takes only states that were stored by then. One thread at a
// time, const members included.
class Search {
public:
    static constexpr std::uint64_t unbounded = std::numeric_limits<std::uint64_t>::max();
    static constexpr Clock::time_point no_deadline = Clock::time_point::max();

    explicit Search(const Level& level, const SearchOptions& options = {},
                    const Limits& limits = {});
    Search(Search&&) noexcept;
    Search& operator=(Search&&) noexcept;
    ~Search();

    const Level& level() const;
    const SearchOptions& options() const;
    RuleSet active_rules() const;          // Those of options() that are sound on this level.
    std::vector<Cell> dead_cells() const;  // Those on which these rules allow no box.

    // Running

    // Makes up to `count` expansions and returns how many; at least one, if any is left, even
    // past the deadline. From a past expansion it goes the same way again, and then on.
    std::uint64_t advance(std::uint64_t count = unbounded,
                          Clock::time_point deadline = no_deadline);

    // True once the breakpoint is reached or the search has ended; false if the deadline came
    // first.
    bool run_to(const Breakpoint& breakpoint, Clock::time_point deadline = no_deadline);
    // In BFS, until this layer is all expanded; in the others, until a deeper state is stored.
    Breakpoint next_layer() const;
    Breakpoint next_prune(std::optional<Rule> rule = std::nullopt) const;
    static Breakpoint at_expansion(std::uint64_t expansion);  // Past or future.

    // Goes to any expansion up to furthest(), or to that if asked for more.
    void seek(std::uint64_t expansion);
    std::uint64_t furthest() const;
    // Seeking to each multiple of this in turn takes little time. It is 1 for a short search.
    std::uint64_t quick_stride() const;

    Status status() const;           // Always `running` before furthest().
    Status furthest_status() const;  // How it stands at furthest().
    double seconds() const;          // Spent on reaching furthest(); the time limit counts these.

    // These two have a value when status() is `solved`. The solution has been replayed.
    std::optional<StateId> goal() const;
    std::optional<Replay> solution() const;

    // The whole search

    Counters counters() const;
    // Up to `most` points, evenly spaced from expansion 0 to this one.
    std::vector<Sample> samples(int most) const;

    int layer_count() const;  // DFS can make millions.
    Layer layer(int depth) const;
    std::vector<std::uint64_t> layers() const;  // The states at each depth.

    // By the cell that the box was pushed to. The boxes of the start count as one kept push each.
    const CellCounts& pushes_refused() const;
    const CellCounts& pushes_kept() const;  // Where boxes have been.
    FrontierHeat frontier_heat() const;

    // Up to `most` states, the next to be expanded first.
    std::vector<StateId> frontier(std::size_t most) const;
    std::optional<StateId> last_expanded() const;

    // For an expansion from 1 to counters().expanded.
    Explanation explain(std::uint64_t expansion) const;

    // One state

    // By pushes, the player stands where the push that first led here left them.
    Position position(StateId state) const;
    std::optional<StateId> parent(StateId state) const;
    std::vector<StateId> children(StateId state) const;
    int depth(StateId state) const;
    // h, under any algorithm: the pushes still needed at least. Nothing if there is no matching.
    std::optional<int> estimate(StateId state) const;
    std::vector<StateId> path(StateId state) const;  // From state 0 to this one.
    Route route(StateId state) const;                // The player's steps along that path.
    // Nothing while the state is on the frontier.
    std::optional<std::uint64_t> expansion_of(StateId state) const;

    // A state's place in its layer, from 0, and the reverse. Both are cheap.
    std::uint64_t rank(StateId state) const;
    StateId state_at(int depth, std::uint64_t rank) const;

private:
    std::unique_ptr<Engine> engine_;
};

}  // namespace sokoscope
