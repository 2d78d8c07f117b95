#include "solver/engines/campaign.h"

#include "solver/guide/planner.h"

namespace sokoscope::solver {

Campaign::Campaign(Workshop& workshop, Strategy strategy, std::uint64_t seed)
    : workshop_(workshop),
      meter_(workshop.meter()),
      strategy_(std::move(strategy)),
      seed_(seed),
      patience_(20 * 1'000'000) {}

Outcome Campaign::step() {
    if (!search_) {
        begin_attempt();
    } else {
        const Work before = meter_.work();
        const bool has_moves = search_->step();
        idle_ = search_->last_progress() > before ? 0 : idle_ + meter_.work() - before;
        if (!has_moves || idle_ > (scouting_ ? patience_ / 2 : patience_)) {
            if (scouting_) {
                begin_main_search();
            } else {
                search_.reset();
                ++attempt_;
                patience_ += patience_ * 25 / 100 * has_moves;
            }
        }
    }
    return workshop_.trails().solution() ? Outcome::solved : Outcome::searching;
}

Heading Campaign::heading_for(Way way, const Style& style) {
    const Bearing& bearing = workshop_.bearing(way);
    Heading heading{style, &bearing.course.targets(), &bearing.distances};
    if (style.uses(hotspots)) {
        std::optional<Hotspots>& known = hotspots_[static_cast<int>(way)];
        heading.hotspots = known ? &*known : &known.emplace(bearing.course, meter_);
    }
    return heading;
}

void Campaign::begin_attempt() {
    if (!tactic().scout) {
        begin_main_search();
        return;
    }
    scouting_ = true;
    idle_ = 0;
    const Way way = reverse(tactic().way);
    search_.emplace(workshop_, way, heading_for(way, *tactic().scout), mix(seed_, attempt_));
}

void Campaign::begin_main_search() {
    Heading heading = heading_for(tactic().way, tactic().style);
    if (const auto best = scouting_ ? search_->best() : std::nullopt) {
        waypoint_ = best->boxes;
        heading.targets = &waypoint_;
        heading.distances =
            &to_waypoint_.emplace(workshop_.maze(), tactic().way, waypoint_, meter_);
    }
    scouting_ = false;
    idle_ = 0;
    if (tactic().plan_margin) {
        make_plan();
        heading.plan = &*plan_;
    }
    search_.emplace(workshop_, tactic().way, heading, mix(seed_, attempt_));
}

void Campaign::make_plan() {
    const Way back = reverse(tactic().way);
    const Bearing& bearing = workshop_.bearing(back);
    const std::uint64_t seed = seed_ + attempt_ < 1 ? 0 : mix(seed_, attempt_);
    for (int margin = *tactic().plan_margin;; margin /= 2) {
        Planner planner(bearing.course, bearing.distances, workshop_.first_players(back),
                        {margin, seed}, meter_);
        const bool complete = planner.run(patience_ / 4);
        if (complete || margin == 0) {
            plan_.emplace(workshop_.maze(), tactic().way, planner.steps(), meter_);
            return;
        }
    }
}

}  // namespace sokoscope::solver
