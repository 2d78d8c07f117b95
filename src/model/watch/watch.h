#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "model/graph_job.h"
#include "model/solver/solver_run.h"
#include "model/tick.h"
#include "model/watch/heuristic_plot.h"
#include "model/watch/misses.h"
#include "model/watch/pace.h"
#include "model/watch/playback.h"
#include "model/watch/trace_run.h"
#include "search/search.h"

namespace sokoscope {

// The state that the board shows, and what goes with it. While the search runs fast, it is
// renewed only a few times a second, so that the eye can follow.
struct Spotlight {
    Explanation expansion;  // With no successors if the state is still on the frontier.
    bool expanded = false;
    std::vector<StateId> queue;
    FrontierHeat frontier;
};

// One search under the user's control: its pace, its place in time, and what is being looked at.
class Watch {
public:
    explicit Watch(const Level& level, const SearchOptions& options = {},
                   const Limits& limits = {});

    // Each of these three starts a new search. `opening` is played first, and must be legal.
    void load(const Level& level, Route opening = {});
    void set_options(const SearchOptions& options);
    void reset();

    // Starts a new search with other rules, and takes it to the moment at which this one stands.
    void switch_rules(RuleSet rules);

    // A trace takes the search's place until it is closed or a level is loaded. It is judged by the
    // algorithm and the metric of the options. It is judged again when they change, and on a reset.
    void open_trace(TraceSource source);
    void show_trace(TraceSource source, std::shared_ptr<const TraceReview> review);
    void close_trace();
    void go_to_fault();

    void update(const Tick& tick);
    // These two explore the whole level in the background, while somebody looks at the result.
    void update_misses() { misses_.update(); }
    void update_plot() { plot_.update(); }

    void set_running(bool running);
    void step();
    void step_back();
    void seek(std::uint64_t expansion);
    // Visits each of these moments and comes back. Nothing on screen changes.
    std::vector<Counters> counters_at(std::span<const std::uint64_t> expansions);
    void run_to(
        const Breakpoint& breakpoint);  // It runs at full speed, over many frames if need be.

    // Looks at a stored state instead of the one last expanded; with no state, it goes back to that
    // one.
    void inspect(std::optional<StateId> state);
    // Picks one successor of the spotlight to have it explained.
    void choose_successor(std::optional<std::size_t> index);

    // The strong solver takes the search's place, also on later levels, until options are set.
    void start_solver(Aim aim = Aim::any);

    const Record& search() const { return search_; }
    // Iterative deepening needs little memory, but its history needs much. So once that is full, a
    // second search that keeps no history takes over. This is null unless search() stands there.
    const Record* unrecorded() const { return unrecorded_ && ended() ? &*unrecorded_ : nullptr; }
    // The options that the user chose. The record of a trace may differ: it has the rules that the
    // trace seems to use.
    const SearchOptions& options() const { return options_; }
    const TraceRun* trace() const { return trace_ ? &*trace_ : nullptr; }
    // The trace's fault, while the search stands at it and nothing else is looked at.
    const ProvedFault* shown_fault() const;
    const HeuristicPlot* plot() const { return plot_.result(); }
    const Board& board() const { return search_.level().board; }
    const Route& opening() const { return opening_; }
    Route after_opening(const Route& route) const;  // The whole game from the level's own start.
    const std::vector<Cell>& dead_cells() const { return dead_cells_; }
    const Spotlight& spotlight() const { return spotlight_; }
    std::optional<StateId> inspected() const { return inspected_; }
    // The state whose path from the start is drawn: the one inspected, the goal, or the spotlight.
    StateId picked_out() const {
        return inspected_.value_or(search_.goal().value_or(spotlight_.expansion.state));
    }
    std::optional<std::size_t> chosen() const { return chosen_; }
    const Successor* chosen_successor() const;

    const GraphJob<FindMisses>& misses() const { return misses_; }

    bool running() const { return running_; }
    bool heading_for_breakpoint() const { return breakpoint_.has_value(); }
    bool ended() const { return search_.status() != Status::running; }
    bool looks_hopeless() const;
    std::uint64_t made_last_frame() const { return made_last_frame_; }
    double states_a_second() const { return states_a_second_; }

    // The solution of the search; null while there is none.
    Playback* playback() { return playback_ ? &*playback_ : nullptr; }
    const Playback* playback() const { return playback_ ? &*playback_ : nullptr; }
    // Null unless it has the search's place.
    SolverRun* solver() { return solver_ ? &*solver_ : nullptr; }
    const SolverRun* solver() const { return solver_ ? &*solver_ : nullptr; }

    Pace pace;

private:
    void restart(const Level& level, const SearchOptions& options);
    void start_over(Search search);
    void show_new_search();
    void advance(const Tick& tick);
    void advance_unrecorded(const Tick& tick);
    void measure_speed(double seconds, std::uint64_t new_states);
    void pause_and_show();
    void show_present();
    void renew_spotlight();

    Limits limits_;
    SearchOptions options_;
    Search search_;
    std::optional<Search> unrecorded_;
    std::optional<TraceRun> trace_;
    GraphJob<PlotHeuristics> plot_;
    GraphJob<FindMisses> misses_;
    Route opening_;
    std::vector<Cell> dead_cells_;
    bool running_ = false;
    std::optional<Breakpoint> breakpoint_;
    bool runs_past_breakpoint_ = false;

    Spotlight spotlight_;
    double spotlight_age_ = 0;
    std::optional<StateId> inspected_;
    std::optional<std::size_t> chosen_;
    std::optional<Playback> playback_;
    std::optional<SolverRun> solver_;

    std::uint64_t made_last_frame_ = 0;
    double states_a_second_ = 0;
    double sample_seconds_ = 0;
    std::uint64_t sample_states_ = 0;
};

}  // namespace sokoscope
