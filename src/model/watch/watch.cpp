#include "model/watch/watch.h"

#include <algorithm>

namespace sokoscope {
namespace {

Search recorded_search(const Level& level, const SearchOptions& options, Limits limits) {
    constexpr std::size_t most_history_bytes = std::size_t{256} << 20;
    if (deepens(options.algorithm)) {
        limits.memory_bytes = std::min(limits.memory_bytes / 2, most_history_bytes);
    }
    return Search(level, options, limits);
}

}  // namespace

Watch::Watch(const Level& level, const SearchOptions& options, const Limits& limits)
    : limits_(limits), options_(options), search_(recorded_search(level, options, limits)) {
    show_new_search();
}

void Watch::load(const Level& level, Route opening) {
    const Level later = level.starting_at(replay(level, opening).end);
    opening_ = std::move(opening);
    trace_.reset();
    restart(later, options_);
    if (solver_) {
        start_solver(solver_->aim());
    }
}

Route Watch::after_opening(const Route& route) const {
    Route whole = opening_;
    whole.insert(whole.end(), route.begin(), route.end());
    return whole;
}

void Watch::set_options(const SearchOptions& options) {
    solver_.reset();
    running_ = running_ || ended();
    restart(search_.level(), options);
}

void Watch::switch_rules(RuleSet rules) {
    const bool was_running = breakpoint_ ? runs_past_breakpoint_ : running_;
    const bool is_on_the_way = breakpoint_ && breakpoint_->kind == Breakpoint::Kind::expansion;
    const std::uint64_t moment = is_on_the_way                  ? breakpoint_->count
                                 : is_verdict(search_.status()) ? Search::unbounded
                                                                : search_.now();
    SearchOptions options = options_;
    options.rules = rules;
    restart(search_.level(), options);
    run_to(Search::at_expansion(moment));
    runs_past_breakpoint_ = was_running;
}

void Watch::reset() {
    running_ = false;
    restart(search_.level(), options_);
}

void Watch::restart(const Level& level, const SearchOptions& options) {
    options_ = options;
    if (trace_) {
        trace_->judge(level, options);
        plot_.forget();  // The file may have changed.
    }
    start_over(trace_ ? replay_of(trace_->review(), level, options, limits_)
                      : recorded_search(level, options, limits_));
}

void Watch::open_trace(TraceSource source) {
    solver_.reset();
    trace_.emplace(std::move(source));
    reset();
}

void Watch::show_trace(TraceSource source, std::shared_ptr<const TraceReview> review) {
    solver_.reset();
    trace_.emplace(std::move(source), std::move(review));
    start_over(replay_of(trace_->review(), search_.level(), options_, limits_));
}

void Watch::close_trace() {
    trace_.reset();
    reset();
}

void Watch::go_to_fault() {
    if (const auto expansion = trace_ ? trace_->fault_expansion() : std::nullopt) {
        run_to(Search::at_expansion(*expansion));
    }
}

const ProvedFault* Watch::shown_fault() const {
    const bool is_there = trace_ && trace_->fault_expansion() == search_.now();
    return is_there && !running_ && !inspected_ && !chosen_ ? &*trace_->review()->grade.fault
                                                            : nullptr;
}

void Watch::start_over(Search search) {
    search_ = std::move(search);
    show_new_search();
}

void Watch::show_new_search() {
    const Level& level = search_.level();
    misses_.ask({level, options_.metric, search_.active_rules()});
    plot_.ask({level, options_.metric, trace_ ? std::optional(trace_->source()) : std::nullopt});
    unrecorded_.reset();
    dead_cells_ = search_.dead_cells();
    breakpoint_.reset();
    made_last_frame_ = 0;
    states_a_second_ = 0;
    show_present();
}

void Watch::update(const Tick& tick) {
    if (solver_) {
        solver_->update(tick.seconds);
        return;
    }
    if (trace_ && trace_->update()) {
        start_over(replay_of(trace_->review(), search_.level(), options_, limits_));
        set_running(true);
    }
    if (playback_) {
        playback_->update(tick.seconds);
    }
    if (running_) {
        advance(tick);
    }
    if (!trace_ && deepens(options_.algorithm) && search_.status() == Status::memory_limit) {
        advance_unrecorded(tick);
    }
}

// It starts from the beginning, because that is simple, and it catches up in a second or two.
void Watch::advance_unrecorded(const Tick& tick) {
    if (!unrecorded_) {
        Limits rest = limits_;
        rest.memory_bytes -= std::min(search_.counters().memory_bytes, rest.memory_bytes / 2);
        unrecorded_.emplace(search_.level(), options_, rest, make_unwatched_search);
    }
    unrecorded_->advance(static_cast<std::uint64_t>(Pace::flat_out), tick.deadline);
    if (auto solution = playback_ ? std::nullopt : unrecorded_->solution()) {
        playback_.emplace(search_.level(), std::move(*solution));
    }
}

void Watch::advance(const Tick& tick) {
    const Counters before = search_.counters();
    if (breakpoint_) {
        const bool has_arrived = search_.run_to(*breakpoint_, tick.deadline);
        running_ = !has_arrived || runs_past_breakpoint_;
        if (has_arrived && running_) {
            breakpoint_.reset();
        }
    } else if (const std::uint64_t allowance = pace.allowance(tick.seconds, before.expanded);
               allowance > 0) {
        // A trace pauses at its fault.
        const std::uint64_t fault = trace_ ? trace_->fault_expansion().value_or(0) : 0;
        search_.advance(
            fault > before.expanded ? std::min(allowance, fault - before.expanded) : allowance,
            tick.deadline);
        running_ = fault <= before.expanded || search_.now() != fault;
    }
    const Counters after = search_.counters();
    made_last_frame_ = after.expanded - std::min(before.expanded, after.expanded);
    measure_speed(tick.seconds, after.visited - std::min(before.visited, after.visited));

    constexpr double spotlight_seconds = 0.16;
    spotlight_age_ += tick.seconds;
    if (!running_ || ended()) {
        const bool wanted_prune = breakpoint_ && breakpoint_->kind == Breakpoint::Kind::prune;
        const std::optional<Rule> rule = breakpoint_ ? breakpoint_->rule : std::nullopt;
        pause_and_show();
        const auto& successors = spotlight_.expansion.successors;
        const auto prune =
            std::find_if(successors.begin(), successors.end(), [&](const Successor& successor) {
                return successor.evidence &&
                       rule.value_or(successor.evidence->rule) == successor.evidence->rule;
            });
        if (wanted_prune && !ended() && prune != successors.end()) {
            chosen_ = prune - successors.begin();
        }
    } else if (made_last_frame_ > 0 && spotlight_age_ >= spotlight_seconds) {
        renew_spotlight();
    }
}

void Watch::measure_speed(double seconds, std::uint64_t new_states) {
    sample_seconds_ += seconds;
    sample_states_ += new_states;
    if (sample_seconds_ >= (pace.per_frame() < 1 ? 3 : 0.5)) {
        states_a_second_ = static_cast<double>(sample_states_) / sample_seconds_;
        sample_seconds_ = 0;
        sample_states_ = 0;
    }
}

void Watch::set_running(bool running) {
    if (ended()) {
        return;
    }
    pause_and_show();
    running_ = running;
}

void Watch::step() {
    if (!ended()) {
        // On a huge board, one expansion can take many frames.
        const Breakpoint next = Search::at_expansion(search_.now() + 1);
        if (search_.run_to(next, Clock::now() + std::chrono::milliseconds(20))) {
            pause_and_show();
        } else {
            run_to(next);
        }
    }
}

void Watch::step_back() {
    seek(std::max<std::uint64_t>(search_.counters().expanded, 1) - 1);
}

void Watch::seek(std::uint64_t expansion) {
    search_.seek(expansion);
    pause_and_show();
}

std::vector<Counters> Watch::counters_at(std::span<const std::uint64_t> expansions) {
    const std::uint64_t now = search_.now();
    std::vector<Counters> counters;
    for (const std::uint64_t expansion : expansions) {
        search_.seek(expansion);
        counters.push_back(search_.counters());
    }
    search_.seek(now);
    return counters;
}

void Watch::run_to(const Breakpoint& breakpoint) {
    pause_and_show();
    breakpoint_ = breakpoint;
    runs_past_breakpoint_ = false;
    running_ = true;
}

void Watch::inspect(std::optional<StateId> state) {
    running_ = false;
    breakpoint_.reset();
    inspected_ = state;
    renew_spotlight();
}

void Watch::choose_successor(std::optional<std::size_t> index) {
    if (running_) {
        // The search is ahead of the spotlight; go back to what the user saw.
        seek(search_.expansion_of(spotlight_.expansion.state).value_or(0));
    }
    chosen_ = index < spotlight_.expansion.successors.size() ? index : std::nullopt;
}

const Successor* Watch::chosen_successor() const {
    return chosen_ ? &spotlight_.expansion.successors[*chosen_] : nullptr;
}

void Watch::start_solver(Aim aim) {
    pause_and_show();
    const Pace kept = solver_ ? solver_->pace : Pace();
    solver_.emplace(search_.level(), aim, limits_).pace = kept;
}

bool Watch::looks_hopeless() const {
    constexpr std::uint64_t large_frontier = 250'000;
    if (trace_) {
        return false;
    }
    // The frontier of iterative deepening stays small, however lost the search is.
    constexpr std::uint64_t many_expansions = 5'000'000;
    return ended() ? !is_verdict((unrecorded_ ? *unrecorded_ : search_).status())
           : deepens(options_.algorithm) ? search_.now() >= many_expansions
                                         : search_.counters().frontier >= large_frontier;
}

void Watch::pause_and_show() {
    running_ = false;
    breakpoint_.reset();
    show_present();
}

void Watch::show_present() {
    inspected_.reset();
    playback_.reset();
    running_ = running_ && !ended();
    const bool is_at_fault = trace_ && trace_->fault_expansion() == search_.now();
    const Record& last = unrecorded() != nullptr ? *unrecorded() : search_;
    if (auto solution = last.solution(); solution && !is_at_fault) {
        playback_.emplace(search_.level(), std::move(*solution));
    }
    renew_spotlight();
}

void Watch::renew_spotlight() {
    constexpr std::size_t queue_shown = 24;
    const StateId state = inspected_.value_or(search_.last_expanded().value_or(0));
    const auto expansion = search_.expansion_of(state);
    spotlight_ = {.expansion = expansion ? search_.explain(*expansion)
                                         : Explanation{state, search_.position(state)},
                  .expanded = expansion.has_value(),
                  .queue = search_.frontier(queue_shown),
                  .frontier = search_.frontier_heat()};
    spotlight_age_ = 0;
    chosen_.reset();
}

}  // namespace sokoscope
