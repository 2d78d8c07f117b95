#include "solver/engines/restarting_search.h"

#include "solver/guide/planner.h"

namespace sokoscope::solver {

namespace {

Work first_patience(const Maze& maze) {
    constexpr Work work_per_box = 250'000;
    constexpr int least_boxes = 16;
    return work_per_box * std::max(maze.box_count(), least_boxes);
}

}  // namespace

RestartingSearch::RestartingSearch(ThreadContext& context, Strategy strategy, std::uint64_t seed)
    : context_(context),
      meter_(context.meter()),
      strategy_(std::move(strategy)),
      seed_(seed),
      patience_(first_patience(context.maze())) {}

Outcome RestartingSearch::step() {
    if (search_) {
        advance();
    } else {
        begin_attempt();
    }
    return context_.transpositions().solution() ? Outcome::solved : Outcome::searching;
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
    if (continue_relay()) {
        return;
    }
    search_.reset();
    ++attempt_;
    if (Observer* observer = meter_.observer()) {
        observer->restarts();
    }
    if (has_moves) {
        constexpr Work growth_divisor = 7;  // The patience doubles in about five attempts.
        patience_ += patience_ / growth_divisor;
    }
}

// A search that is stuck may be stuck on a dead position.
void RestartingSearch::look_for_jam() {
    constexpr Work first_check = 1'000'000;
    constexpr Work work_per_state = 40'000;
    constexpr Work back_off_factor = 3;
    if (idle_ == 0) {
        next_check_ = first_check;
    } else if (idle_ > next_check_) {
        next_check_ = search_->refute_best(idle_ / work_per_state) ? idle_ + first_check
                                                                   : back_off_factor * idle_;
    }
}

Heuristic RestartingSearch::heuristic_for(SearchDirection direction, const Evaluation& evaluation) {
    const DirectionTables& tables = context_.tables(direction);
    Heuristic heuristic{evaluation, &tables.generator.targets(), &tables.distances};
    if (evaluation.uses(hotspots)) {
        std::optional<Hotspots>& known = hotspots_[direction];
        heuristic.hotspots = known ? &*known : &known.emplace(tables.generator, meter_);
    }
    return heuristic;
}

void RestartingSearch::begin_attempt() {
    waypoint_.reset();
    least_difference_ = unreachable;
    meter_.charge(10'000 + 50 * context_.maze().cell_count());
    if (!tactic().scout) {
        begin_main_search();
        return;
    }
    if (Observer* observer = meter_.observer()) {
        observer->scouts();
    }
    scouting_ = true;
    idle_ = 0;
    const SearchDirection direction = reverse(tactic().direction);
    search_.emplace(context_, direction, heuristic_for(direction, *tactic().scout),
                    mix(seed_, attempt_));
}

void RestartingSearch::begin_main_search() {
    Heuristic heuristic = heuristic_for(tactic().direction, tactic().evaluation);
    std::vector<Cell> players = context_.first_players(reverse(tactic().direction));
    if (const auto best = scouting_ ? search_->best() : std::nullopt) {
        head_for(*best, tactic().direction, heuristic);
        players = {best->reach.first()};
    }
    scouting_ = false;
    idle_ = 0;
    if (tactic().plan_margin) {
        make_plan(*heuristic.targets, players);
        heuristic.plan = &*plan_;
    }
    search_.emplace(context_, tactic().direction, heuristic, mix(seed_, attempt_));
}

void RestartingSearch::head_for(const Situation& waypoint, SearchDirection direction,
                                Heuristic& heuristic) {
    heuristic.targets = &waypoint_.emplace(waypoint).boxes;
    heuristic.distances = &to_waypoint_.emplace(context_.maze(), direction, waypoint.boxes, meter_);
}

// When a search fails to reach its waypoint, a new search starts at the waypoint and heads for the
// best position of the old one. They go on like this, as a relay, while the two come closer.
bool RestartingSearch::continue_relay() {
    const auto best = waypoint_ && !tactic().plan_margin ? search_->best() : std::nullopt;
    if (!best) {
        return false;
    }
    const int difference = (best->boxes - waypoint_->boxes).count();
    idle_handovers_ = difference < least_difference_ ? 0 : idle_handovers_ + 1;
    least_difference_ = std::min(difference, least_difference_);
    if (idle_handovers_ > 1) {
        return false;
    }
    const Situation root = *waypoint_;
    const SearchDirection direction = reverse(search_->direction());
    Heuristic heuristic = heuristic_for(direction, tactic().evaluation);
    head_for(*best, direction, heuristic);
    idle_ = 0;
    search_.emplace(context_, direction, heuristic, mix(seed_, attempt_), root);
    return true;
}

void RestartingSearch::make_plan(const Bitboard& targets, std::span<const Cell> players) {
    const SearchDirection back = reverse(tactic().direction);
    const DirectionTables& tables = context_.tables(back);
    const std::uint64_t seed = seed_ + attempt_ == 0 ? 0 : mix(seed_, attempt_);
    // The tactics alternate, and each one also alternates from round to round.
    const bool parks_far = (attempt_ + attempt_ / strategy_.tactics.size()) % 2 == 0;
    const Work patience_for_plan = patience_ / 4;
    for (int margin = *tactic().plan_margin;; margin /= 2) {
        Planner planner(tables.generator, tables.distances, targets, players,
                        {margin, seed, parks_far}, meter_);
        if (planner.run(patience_for_plan) || margin == 0) {
            if (Observer* observer = meter_.observer()) {
                observer->plans(planner.best_line());
            }
            plan_.emplace(context_.maze(), tactic().direction, planner.steps(), meter_);
            return;
        }
    }
}

}  // namespace sokoscope::solver
