#include "model/watch/watch_mode.h"

#include <utility>

#include "model/watch/watch.h"
#include "model/workspace.h"

namespace sokoscope {

void WatchMode::follow_workspace() {
    auto route = workspace_.take_route(Mode::watch);
    auto trace = workspace_.take_trace();
    if (!route && !trace && level_version_ == workspace_.level_version()) {
        return;
    }
    level_version_ = workspace_.level_version();
    ++starts_;
    destination_.reset();
    map.viewpoint = {};
    watch_.load(workspace_.level(), std::move(route).value_or(Route{}));
    watch_.set_running(true);
    if (trace) {
        watch_.open_trace(std::move(*trace));
    }
}

void WatchMode::update(const Tick& tick) {
    follow_workspace();
    watch_.update(tick);
    arrive();
}

void WatchMode::go_to(const Moment& moment) {
    follow_workspace();
    destination_ = moment;
    has_set_out_ = false;
    arrive();
}

void WatchMode::arrive() {
    if (!destination_ || (watch_.trace() != nullptr && watch_.trace()->working())) {
        return;
    }
    if (destination_->strong_solver) {
        arrive_with_solver();
        return;
    }
    if (!std::exchange(has_set_out_, true)) {
        if (destination_->at_fault && watch_.trace() != nullptr) {
            destination_->after = watch_.trace()->fault_expansion().value_or(Search::unbounded);
        }
        if (destination_->after) {
            watch_.run_to(Search::at_expansion(*destination_->after));
        }
    }
    if (watch_.heading_for_breakpoint()) {
        return;
    }
    const Moment moment = *std::exchange(destination_, std::nullopt);
    if (moment.state && *moment.state < watch_.search().counters().visited) {
        watch_.inspect(moment.state);
    }
    if (moment.successor) {
        watch_.choose_successor(moment.successor);
    }
    if (moment.runs_on && moment.after == watch_.search().now()) {
        watch_.set_running(true);
    }
}

void WatchMode::arrive_with_solver() {
    const Moment moment = *destination_;
    if (!std::exchange(has_set_out_, true)) {
        watch_.start_solver(*moment.strong_solver);
        watch_.solver()->choose_view(moment.solver_view);
        if (moment.after) {
            watch_.solver()->run_to(*moment.after);
        }
    }
    SolverRun* solver = watch_.solver();
    if (solver != nullptr && solver->is_on_the_way()) {
        return;
    }
    destination_.reset();
    // On the way, the user may have gone elsewhere.
    if (solver != nullptr && moment.after && !solver->running() &&
        solver->page_index() == solver->journal().page_of_expansion(*moment.after)) {
        if (moment.state) {
            solver->set_pick(*moment.state);
        }
        solver->set_running(moment.runs_on);
    }
}

Moment WatchMode::moment() const {
    if (destination_) {
        return *destination_;
    }
    if (const SolverRun* solver = watch_.solver()) {
        return {.after = solver->page().totals.counters.expanded,
                .runs_on = solver->running(),
                .state = solver->pick(),
                .strong_solver = solver->aim(),
                .solver_view = solver->chosen_view()};
    }
    return {.after = watch_.search().counters().expanded,
            .runs_on = watch_.running(),
            .state = watch_.inspected(),
            .successor = watch_.chosen()};
}

}  // namespace sokoscope
