#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/replay.h"
#include "deadlock/detector.h"
#include "search/counters.h"
#include "search/explanation.h"
#include "search/record/recorder.h"

namespace sokoscope {

// How many states of the frontier have a box, or the player, on each cell. A large frontier is
// sampled evenly, so compare the counts with `states`.
struct FrontierHeat {
    CellCounts boxes;
    CellCounts players;
    std::uint32_t states = 0;
};

// What a search did, for screens to read. It does not say who wrote it. It reports what that author
// said, whether right or wrong.
//
// Expansions count from 1, so "at expansion N" means that N have been made. Every answer is about
// the current expansion, and a state that is passed in must have been stored by then. Only one
// thread at a time may use a record, even to read it.
class Record {
public:
    std::uint64_t serial() const { return serial_; }  // No other record has the same number.
    const Level& level() const { return recorder_->level; }
    const SearchOptions& options() const { return recorder_->options; }
    RuleSet active_rules() const {
        return sound_rules(level().board, options().rules);
    }  // The rules of options() that are sound on this level.
    std::vector<Cell> dead_cells() const;  // The cells on which those rules allow no box.

    std::uint64_t now() const { return now_; }  // The current expansion.
    std::uint64_t furthest() const { return recorder_->tally.expanded(); }
    // The counters are quick to read at each multiple of this number. It is 1 for a short search.
    std::uint64_t quick_stride() const;
    // The time that it took to set up and to reach furthest(). The time limit counts this.
    double seconds() const { return seconds_; }
    Status status() const {
        return now_ < furthest() ? Status::running : furthest_status();
    }  // Always `running` before furthest().
    Status furthest_status() const { return recorder_->status; }  // The status at furthest().
    // These two have a value when status() is `solved`. The solution has been replayed.
    std::optional<StateId> goal() const;
    std::optional<Replay> solution() const;

    // The whole search

    Counters counters() const;
    // Up to `most` points, evenly spaced from expansion 0 to this one.
    std::vector<Sample> samples(int most) const;

    // The rounds that have begun. There are none unless the search deepens or has two waves.
    std::span<const Round> rounds() const { return recorder_->rounds_until(now_); }
    bool has_two_waves() const { return !rounds().empty() && rounds().front().is_backward; }

    int layer_count() const { return recorder_->tree.layer_count(now_); }  // DFS can make millions.
    Layer layer(int depth) const { return recorder_->tree.layer(depth, now_); }
    std::vector<std::uint64_t> layers() const;  // The states at each depth.

    // These count pushes by the cell that the box was pushed to. Each box of the start counts as
    // one push that was kept.
    const CellCounts& pushes_refused() const { return tally().pushes_refused; }
    const CellCounts& pushes_kept() const { return tally().pushes_kept; }  // Where boxes have been.
    FrontierHeat frontier_heat() const;

    // Up to `most` states of the frontier, in the order in which they would be expanded.
    std::vector<StateId> frontier(std::size_t most) const;
    std::optional<StateId> last_expanded() const;

    // The goal, or else the state that was expanded last.
    StateId latest() const { return goal().value_or(last_expanded().value_or(0)); }

    // For an expansion from 1 to now().
    Explanation explain(std::uint64_t expansion) const;

    // One state

    // By pushes, the player stands where the first push that led to this state ended.
    Position position(StateId state) const;
    std::optional<StateId> parent(StateId state) const;
    std::vector<StateId> children(StateId state) const;
    int depth(StateId state) const { return recorder_->tree.depth(state, now_); }
    int g(StateId state) const {
        return recorder_->g_of(state, now_);
    }  // The cost of its path. It is the depth, unless weights count.
    // It has a value if the search used a heuristic, and may be infinite_h.
    std::optional<int> h(StateId state) const { return recorder_->h_of(state); }
    // Whether it was reached by pulls from a goal. Its depth then counts from that goal.
    bool is_backward(StateId state) const { return recorder_->is_backward(state); }
    // The path usually leads from the start to this state. For a backward state it leads from that
    // state to a goal, and for goal() it is always the whole solution.
    bool has_path_from_start(StateId state) const { return !is_backward(state) || state == goal(); }
    std::vector<StateId> path(StateId state) const;
    Route route(StateId state) const;  // The player's steps along that path.
    // It has no value while the state is on the frontier.
    std::optional<std::uint64_t> expansion_of(StateId state) const;

    // The notes as they were written, for a reader that goes through them all.
    const Recorder& notes() const { return *recorder_; }

protected:
    Record(const Level& level, const SearchOptions& options);

    std::unique_ptr<Recorder> recorder_;
    std::uint64_t now_ = 0;
    std::size_t furthest_bytes_ = 0;
    double seconds_ = 0;

private:
    // What a Record works out on demand and keeps for the next question.
    struct Reading {
        explicit Reading(const Recorder& notes)
            : moves(notes.level.board, notes.states, notes.options.order), past(notes.tally) {}

        // The record has no h for a state that was not stored.
        int h_of(const Position& position, const Recorder& notes) {
            if (!heuristic) {
                heuristic = make_heuristic(notes.options.heuristic, notes.level);
            }
            return heuristic->value_of(position);
        }

        Moves moves;
        Tally past;
        std::optional<Replay> solution;
        std::unique_ptr<Heuristic> heuristic;
        std::array<std::optional<DeadlockDetector>, all_rules.size()> witnesses;  // A rule each.

        std::pair<std::uint64_t, std::size_t> frontier_question{};
        std::vector<StateId> frontier_answer;
    };

    bool is_at_last_note() const;
    const Tally& tally() const;
    std::size_t memory_bytes() const;
    StateId oldest_waiting() const;
    std::vector<StateId> with_last_taken(std::vector<StateId> states) const;
    std::vector<StateId> sample_frontier() const;

    std::unique_ptr<Reading> reading_;
    std::uint64_t serial_;
};

}  // namespace sokoscope
