#include "solver/insertion/insertion_search.h"

namespace sokoscope::solver {
namespace {

// These were found by tuning.
constexpr int first_prize_of_box = 600;
constexpr int prize_per_step_of_depth = 8;
constexpr int raise_for_box = 30;
constexpr int raise_for_goal = 50;
constexpr int percent_with_one_candidate = 10;
constexpr int percent_with_barging = 30;
constexpr int percent_with_extra_ejection = 20;
constexpr std::uint64_t first_patience_per_box = 15;
constexpr int most_prize = 4'000'000;  // So that a sum of prizes cannot overflow.

}  // namespace

InsertionSearch::InsertionSearch(ThreadContext& context, std::uint64_t seed)
    : context_(context),
      maze_(context.maze()),
      meter_(context.meter()),
      random_(seed),
      schedule_(maze_, meter_),
      router_(context.tables(SearchDirection::forward).generator, schedule_, prizes_, random_,
              meter_),
      patience_(first_patience_per_box * maze_.box_count()) {
    start_afresh();
}

// The goals that are farthest from the boxes are the hardest to fill late, so they are worth most.
void InsertionSearch::start_afresh() {
    schedule_ = Schedule(maze_, meter_);
    fewest_absent_ = schedule_.absent().size();
    idle_ = 0;
    prizes_.of_box.assign(maze_.box_count(), first_prize_of_box);
    prizes_.of_goal.assign(maze_.cell_count(), 0);
    maze_.walk_distances(maze_.start_boxes() - maze_.goals(), maze_.floor(), distances_);
    for (const Cell goal : maze_.goals() - maze_.start_boxes()) {
        prizes_.of_goal[goal] = prize_per_step_of_depth * distances_[goal];
    }
}

Outcome InsertionSearch::step() {
    if (schedule_.absent().empty()) {
        store_solution();
        return Outcome::solved;
    }
    ++meter_.counters().visited;
    meter_.count_expansion();
    insert_a_box();
    if (schedule_.absent().size() < fewest_absent_) {
        fewest_absent_ = schedule_.absent().size();
        idle_ = 0;
    } else if (++idle_ > patience_) {
        patience_ += patience_ / 4;
        start_afresh();
        if (Observer* observer = meter_.observer()) {
            observer->restarts();
        }
    }
    return Outcome::searching;
}

void InsertionSearch::insert_a_box() {
    const std::span<const Box> absent = schedule_.absent();
    const std::size_t absent_before = absent.size();
    // If there is a choice, a box that is hard to insert is never chosen. So it is sometimes given
    // a turn alone.
    const std::span<const Box> one = absent.subspan(random_.below(absent.size()), 1);
    const auto route = router_.find(
        {.candidates = random_.in_percent_of_cases(percent_with_one_candidate) ? one : absent,
         .may_barge = random_.in_percent_of_cases(percent_with_barging)});
    const Box box = route ? route->box : one[0];
    if (route) {
        follow(*route);
    }
    if (schedule_.absent().size() < absent_before) {
        return;
    }
    raise_prizes();
    // The router cannot always see which box shuts in a box or a goal. One near it is a good guess.
    if (!schedule_.has(box) && random_.below(2) == 0) {
        eject_near(schedule_.start_of(box), &Schedule::start_of);
    } else if (!schedule_.has(box) || random_.in_percent_of_cases(percent_with_extra_ejection)) {
        eject_near(random_.cell_of(schedule_.vacant_goals()), &Schedule::goal_of);
    }
}

void InsertionSearch::follow(const Router::Route& route) {
    const Bitboard before = schedule_.first_position();
    schedule_.insert(route.box, route.pushes, route.ejected);
    if (Observer* observer = meter_.observer()) {
        std::vector<BoxMove> pushes(route.pushes.size());
        std::ranges::transform(route.pushes, pushes.begin(), &Schedule::TimedPush::push);
        observer->inserts(schedule_.start_of(route.box), pushes, before, schedule_);
    }
}

void InsertionSearch::raise_prizes() {
    for (const Box box : schedule_.absent()) {
        prizes_.of_box[box] = std::min(prizes_.of_box[box] + raise_for_box, most_prize);
    }
    for (const Cell goal : schedule_.vacant_goals()) {
        prizes_.of_goal[goal] = std::min(prizes_.of_goal[goal] + raise_for_goal, most_prize);
    }
}

// Ejects one of the boxes that start, or that end, nearest to the cell.
void InsertionSearch::eject_near(Cell cell, Cell (Schedule::*end_of)(Box) const) {
    constexpr int least_factor = 10;
    constexpr int factor_spread = 30;
    maze_.walk_distances(maze_.just(cell), maze_.floor(), distances_);
    meter_.charge(work_to_measure_walks(maze_.word_count()));
    std::pair<int, Box> nearest{unreachable, 0};
    for (Box box = 0; box < schedule_.box_count(); ++box) {
        if (schedule_.has(box)) {
            const int factor = least_factor + random_.below(factor_spread);
            nearest = std::min(nearest, {distances_[(schedule_.*end_of)(box)] * factor, box});
        }
    }
    schedule_.eject(nearest.second);
}

void InsertionSearch::store_solution() {
    std::vector<BoxMove> pushes(schedule_.steps().size());
    std::ranges::transform(schedule_.steps(), pushes.begin(), &Schedule::Step::push);
    context_.transpositions().add_line(context_.tables(SearchDirection::forward).generator,
                                       maze_.start(), pushes);
}

}  // namespace sokoscope::solver
