#include "model/compare/compare_mode.h"

#include <utility>

#include "core/replay.h"

namespace sokoscope {

void CompareMode::follow_workspace() {
    auto route = workspace_.take_route(Mode::compare);
    if (!route && level_version_ == workspace_.level_version()) {
        return;
    }
    level_version_ = workspace_.level_version();
    opening_ = std::move(route).value_or(Route{});
    destination_.reset();
    const Level& level = workspace_.level();
    race_.load(level.starting_at(replay(level, opening_).end));
    race_.set_running(!workspace_.presenting);  // A lecturer says when it starts.
}

void CompareMode::update(const Tick& tick) {
    follow_workspace();
    race_.update(tick);
    if (destination_ && !race_.heading_for_budget()) {
        if (destination_->runs_on && destination_->after == race_.budget()) {
            race_.set_running(true);
        }
        destination_.reset();
    }
}

void CompareMode::go_to(const Moment& moment) {
    follow_workspace();
    if (moment.after) {
        destination_ = {.after = moment.after, .runs_on = moment.runs_on};
        race_.run_to(*moment.after);
    }
}

Moment CompareMode::moment() const {
    return destination_.value_or(Moment{.after = race_.budget(), .runs_on = race_.running()});
}

}  // namespace sokoscope
