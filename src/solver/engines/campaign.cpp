#include "solver/engines/campaign.h"

#include "solver/guide/planner.h"

namespace sokoscope::solver {

Campaign::Campaign(Workshop& workshop, Strategy strategy, std::uint64_t seed)
    : workshop_(workshop),
      meter_(workshop.meter()),
      strategy_(std::move(strategy)),
      seed_(seed),
      patience_(4000000) {}

Outcome Campaign::step() {
    if (search_) {
        advance();
    } else {
        begin_attempt();
    }
    return workshop_.trails().solution() ? Outcome::solved : Outcome::searching;
}

void Campaign::advance() {
    const Work before = meter_.work();
    const bool has_moves = search_->step();
    idle_ = search_->last_progress() > before ? 0 : idle_ + meter_.work() - before;
    look_for_jam();
    if (has_moves && idle_ <= (scouting_ ? patience_ / 2 : patience_)) {
        return;
    }
    if (scouting_) {
        begin_main_search();
        return;
    }
    search_.reset();
    ++attempt_;
    if (has_moves) {
        patience_ += patience_ / 7;
    }
}

// A search that is stuck may be stuck on a dead position.
void Campaign::look_for_jam() {
    constexpr Work first_check = 1'000'000;
    constexpr Work work_per_state = 40'000;
    if (idle_ == 0) {
        next_check_ = first_check;
    } else if (idle_ > next_check_) {
        next_check_ =
            search_->refute_best(idle_ / work_per_state) ? idle_ + first_check : 3 * idle_;
    }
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
    meter_.charge(10'000 + 50 * workshop_.maze().cell_count());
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
    std::vector<Cell> players = workshop_.first_players(reverse(tactic().way));
    if (const auto best = scouting_ ? search_->best() : std::nullopt) {
        waypoint_ = best->boxes;
        players = {best->reach.first()};
        heading.targets = &waypoint_;
        heading.distances =
            &to_waypoint_.emplace(workshop_.maze(), tactic().way, waypoint_, meter_);
    }
    scouting_ = false;
    idle_ = 0;
    if (tactic().plan_margin) {
        make_plan(*heading.targets, players);
        heading.plan = &*plan_;
    }
    search_.emplace(workshop_, tactic().way, heading, mix(seed_, attempt_));
}

void Campaign::make_plan(const CellSet& targets, std::span<const Cell> players) {
    const Way back = reverse(tactic().way);
    const Bearing& bearing = workshop_.bearing(back);
    const std::uint64_t seed = seed_ + attempt_ == 0 ? 0 : mix(seed_, attempt_);
    for (int margin = *tactic().plan_margin;; margin /= 2) {
        Planner planner(bearing.course, bearing.distances, targets, players,
                        {margin, seed, attempt_ % 2 == 0}, meter_);
        if (planner.run(patience_ / 4) || margin == 0) {
            const auto steps = planner.steps();
            plan_.emplace(workshop_.maze(), tactic().way,
                          tactic().parks ? steps : without_parking(steps), meter_);
            return;
        }
    }
}

}  // namespace sokoscope::solver
