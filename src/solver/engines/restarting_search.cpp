#include "solver/engines/restarting_search.h"

#include "solver/guide/planner.h"

namespace sokoscope::solver {

RestartingSearch::RestartingSearch(ThreadContext& context, Strategy strategy, std::uint64_t seed)
    : context_(context),
      meter_(context.meter()),
      strategy_(std::move(strategy)),
      seed_(seed),
      patience_(Work{250'000} * std::max(context.maze().box_count(), 16)) {}

Outcome RestartingSearch::step() {
    if (search_) {
        advance();
    } else {
        begin_attempt();
    }
    return context_.trails().solution() ? Outcome::solved : Outcome::searching;
}

void RestartingSearch::advance() {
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
void RestartingSearch::look_for_jam() {
    constexpr Work first_check = 1'000'000;
    constexpr Work work_per_state = 40'000;
    if (idle_ == 0) {
        next_check_ = first_check;
    } else if (idle_ > next_check_) {
        next_check_ =
            search_->refute_best(idle_ / work_per_state) ? idle_ + first_check : 3 * idle_;
    }
}

Heuristic RestartingSearch::heuristic_for(Way way, const Style& style) {
    const WayTables& tables = context_.tables(way);
    Heuristic heuristic{style, &tables.generator.targets(), &tables.distances};
    if (style.uses(hotspots)) {
        std::optional<Hotspots>& known = hotspots_[static_cast<int>(way)];
        heuristic.hotspots = known ? &*known : &known.emplace(tables.generator, meter_);
    }
    return heuristic;
}

void RestartingSearch::begin_attempt() {
    waypoint_.reset();
    least_gap_ = unreachable;
    meter_.charge(10'000 + 50 * context_.maze().cell_count());
    if (!tactic().scout) {
        begin_main_search();
        return;
    }
    scouting_ = true;
    idle_ = 0;
    const Way way = reverse(tactic().way);
    search_.emplace(context_, way, heuristic_for(way, *tactic().scout), mix(seed_, attempt_));
}

void RestartingSearch::begin_main_search() {
    Heuristic heuristic = heuristic_for(tactic().way, tactic().style);
    std::vector<Cell> players = context_.first_players(reverse(tactic().way));
    if (const auto best = scouting_ ? search_->best() : std::nullopt) {
        head_for(*best, tactic().way, heuristic);
        players = {best->reach.first()};
    }
    scouting_ = false;
    idle_ = 0;
    if (tactic().plan_margin) {
        make_plan(*heuristic.targets, players);
        heuristic.plan = &*plan_;
    }
    search_.emplace(context_, tactic().way, heuristic, mix(seed_, attempt_));
}

void RestartingSearch::head_for(const Situation& waypoint, Way way, Heuristic& heuristic) {
    heuristic.targets = &waypoint_.emplace(waypoint).boxes;
    heuristic.distances = &to_waypoint_.emplace(context_.maze(), way, waypoint.boxes, meter_);
}

// A search that fell short of its waypoint hands over to one that comes from there to meet it, and
// so on in a relay, for as long as the gap narrows.
bool RestartingSearch::begin_next_leg() {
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
    Heuristic heuristic = heuristic_for(way, tactic().style);
    head_for(*best, way, heuristic);
    idle_ = 0;
    search_.emplace(context_, way, heuristic, mix(seed_, attempt_), root);
    return true;
}

void RestartingSearch::make_plan(const Bitboard& targets, std::span<const Cell> players) {
    const Way back = reverse(tactic().way);
    const WayTables& tables = context_.tables(back);
    const std::uint64_t seed = seed_ + attempt_ == 0 ? 0 : mix(seed_, attempt_);
    for (int margin = *tactic().plan_margin;; margin /= 2) {
        Planner planner(tables.generator, tables.distances, targets, players,
                        {margin, seed, attempt_ % 2 == 0}, meter_);
        if (planner.run(patience_ / 4) || margin == 0) {
            const auto steps = planner.steps();
            plan_.emplace(context_.maze(), tactic().way,
                          tactic().parks ? steps : without_parking(steps), meter_);
            return;
        }
    }
}

}  // namespace sokoscope::solver
