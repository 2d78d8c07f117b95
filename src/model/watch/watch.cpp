#include "model/watch/watch.h"

#include <algorithm>

namespace sokoscope {

Watch::Watch(const Level& level, const SearchOptions& options, const Limits& limits)
    : limits_(limits), search_(level, options, limits), dead_cells_(search_.dead_cells()) {
    show_present();
}

void Watch::load(const Level& level, Route opening) {
    const Level later = level.starting_at(replay(level, opening).end);
    opening_ = std::move(opening);
    graph_.reset();
    restart(later, search_.options());
}

void Watch::set_options(const SearchOptions& options) {
    running_ = running_ || ended();
    restart(search_.level(), options);
}

void Watch::reset() {
    running_ = false;
    restart(search_.level(), search_.options());
}

void Watch::restart(const Level& level, const SearchOptions& options) {
    search_ = Search(level, options, limits_);
    if (graph_ &&
        (graph_->metric() != options.metric || graph_->rules() != search_.active_rules())) {
        graph_.reset();
    }
    dead_cells_ = search_.dead_cells();
    breakpoint_.reset();
    made_last_frame_ = 0;
    states_a_second_ = 0;
    solver_.dismiss();
    show_present();
}

void Watch::update(const Tick& tick) {
    if (solver_.update() && solver_.result().status == Status::solved) {
        playback_.emplace(search_.level(), replay(search_.level(), solver_.result().route));
    }
    if (playback_) {
        playback_->update(tick.seconds);
    }
    if (running_) {
        advance(tick);
    }
}

void Watch::update_graph(const Tick& tick) {
    if (!graph_) {
        graph_ = std::make_unique<StateGraph>(search_.level(), search_.options().metric,
                                              search_.active_rules());
    }
    graph_->advance(tick.deadline);
}

void Watch::advance(const Tick& tick) {
    const Counters before = search_.counters();
    if (breakpoint_) {
        running_ = !search_.run_to(*breakpoint_, tick.deadline);
    } else if (const std::uint64_t allowance = pace.allowance(tick.seconds, before.expanded);
               allowance > 0) {
        search_.advance(allowance, tick.deadline);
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
    std::vector<Counters> counters;
    for (const std::uint64_t expansion : expansions) {
        search_.seek(expansion);
        counters.push_back(search_.counters());
    }
    pause_and_show();
    return counters;
}

void Watch::run_to(const Breakpoint& breakpoint) {
    pause_and_show();
    breakpoint_ = breakpoint;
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
    solver_.start(search_.level(), aim);
}

void Watch::dismiss_solver() {
    pause_and_show();
}

bool Watch::looks_hopeless() const {
    constexpr std::uint64_t large_frontier = 250'000;
    return ended() ? !is_verdict(search_.status()) : search_.counters().frontier >= large_frontier;
}

void Watch::pause_and_show() {
    running_ = false;
    breakpoint_.reset();
    solver_.dismiss();
    show_present();
}

void Watch::show_present() {
    inspected_.reset();
    playback_.reset();
    running_ = running_ && !ended();
    if (auto solution = search_.solution()) {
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
