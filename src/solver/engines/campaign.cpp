#include "solver/engines/campaign.h"

#include "solver/guide/planner.h"

namespace sokoscope::solver {

Campaign::Campaign(Workshop& workshop, Strategy strategy, std::uint64_t seed)
    : workshop_(workshop),
      meter_(workshop.meter()),
      strategy_(std::move(strategy)),
      seed_(seed),
      patience_(Work{250'000} * std::max(workshop.maze().box_count(), 16)) {}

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
    if (begin_next_leg()) {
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
    waypoint_.reset();
    least_gap_ = unreachable;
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
        head_for(*best, tactic().way, heading);
        players = {best->reach.first()};
    }
    scouting_ = false;
    idle_ = 0;
    if (tactic().plan_margin) {
        make_plan(*heading.targets, players);
        heading.plan = &*plan_;
    }
    search_.emplace(workshop_, tactic().way, heading, mix(seed_, attempt_));
}

void Campaign::head_for(const Situation& waypoint, Way way, Heading& heading) {
    heading.targets = &waypoint_.emplace(waypoint).boxes;
    heading.distances = &to_waypoint_.emplace(workshop_.maze(), way, waypoint.boxes, meter_);
}

// A search that fell short of its waypoint hands over to one that comes from there to meet it, and
// so on in a relay, for as long as the gap narrows.
bool Campaign::begin_next_leg() {
    const auto best = waypoint_ && !tactic().plan_margin ? search_->best() : std::nullopt;
    if (!best) {
        return false;
    }
    const int gap = (best->boxes - waypoint_->boxes).count();
    idle_legs_ = gap < least_gap_ ? 0 : idle_legs_ + 1;
    least_gap_ = std::min(gap, least_gap_);
    if (idle_legs_ > 1) {
        return false;
    }
    const Situation root = *waypoint_;
    const Way way = reverse(search_->way());
    Heading heading = heading_for(way, tactic().style);
    head_for(*best, way, heading);
    idle_ = 0;
    search_.emplace(workshop_, way, heading, mix(seed_, attempt_), root);
    return true;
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
