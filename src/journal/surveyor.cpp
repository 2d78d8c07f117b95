#include "journal/surveyor.h"

#include <algorithm>
#include <utility>

#include "solver/guide/appraiser.h"

namespace sokoscope::journal {
namespace {

std::vector<PlanStep> steps_of(const solver::PackingPlan& plan, const solver::Maze& maze) {
    std::vector<PlanStep> steps;
    for (int index = 0; index < plan.length(); ++index) {
        const solver::Placement& placement = plan.step(index);
        for (PlanStep& earlier : steps) {
            earlier.parks = earlier.parks ||
                            (placement.from != 0 && earlier.to == maze.level_cell(placement.from));
        }
        steps.push_back({maze.level_cell(placement.to)});
    }
    return steps;
}

}  // namespace

Space& Surveyor::news() {
    Space& space = binder_.page().spaces[engine_];
    space.course = course_;
    return space;
}

void Surveyor::begin(solver::SearchDirection direction, const solver::Heuristic& heuristic) {
    const solver::Maze& maze = translator_.maze();
    direction_ = direction;
    course_ = {.number = course_.number + 1,
               .is_backward = direction == solver::SearchDirection::backward,
               .is_scout = std::exchange(next_is_scout_, false),
               .has_plan = heuristic.plan != nullptr,
               .has_waypoint = *heuristic.targets != maze.targets(direction),
               .length = maze.box_count() - maze.spare_boxes()};
    stops_.assign(1, {});
    cells_.clear();
    best_score_ = INT64_MAX;
    played_.reset();
    binder_.page().spaces.erase(engine_);
    if (heuristic.plan != nullptr) {
        write_plan(heuristic);
    }
    news();
}

// The first plan from the solved board gets a page for each of its pulls.
void Surveyor::write_plan(const solver::Heuristic& heuristic) {
    std::vector<PlanStep> steps = steps_of(*heuristic.plan, translator_.maze());
    course_.length = heuristic.plan->length();
    course_.has_parking = std::ranges::any_of(steps, &PlanStep::parks);
    Plan plan{course_, translator_.cells(*heuristic.targets), {}, steps};
    for (std::size_t index = 0; index < pulls_.size(); ++index) {
        const solver::Trip& pull = pulls_[index];
        const int boxes_after =
            index + 1 < pulls_.size() ? pulls_[index + 1].before.boxes.count() : 0;
        const bool is_last_parking = index + 1 == pulls_.size() &&
                                     !translator_.maze().targets(reverse(direction_)).has(pull.to);
        Outlook outlook = translator_.outlook(reverse(direction_), pull);
        plan.pulls.push_back({std::move(outlook.way), outlook.position.player,
                              boxes_after < pull.before.boxes.count() && !is_last_parking});
    }
    const bool shows_pulls = !course_.is_backward && !std::exchange(has_shown_pulls_, true);
    constexpr std::size_t most_pull_pages = 200;
    const std::size_t pages = shows_pulls ? std::min(pulls_.size(), most_pull_pages) + 1 : 0;
    for (std::size_t pull = 0; pull < pages; ++pull) {
        binder_.begin_landmark();
        binder_.page().step.engine = engine_;
        binder_.page().step.pull = pull + 1 < pages ? pull : pulls_.size();
        if (pull == 0) {
            binder_.page().plans[0] = plan;
            binder_.discover(Discovery::plan);
        }
    }
    if (!shows_pulls) {
        binder_.page().plans[course_.is_backward ? 1 : 0] = std::move(plan);
    }
    news().plan = std::move(steps);
}

void Surveyor::play(Trail trail, const solver::Trip& move, bool is_advised) {
    played_ = {trail, move, is_advised};
}

// As in the search, a position that is no better than those before it stays in their cell.
Surveyor::Trail Surveyor::place(Trail parent, const solver::Observer::Appraisal& appraisal) {
    // On a huge board there are too many cells, and too many boxes, to keep a board for each cell.
    constexpr std::size_t most_boxes_in_boards = 50'000;
    const int unpacked = appraisal.features[solver::unpacked] - translator_.maze().spare_boxes();
    const Place own{std::max(course_.length - unpacked, 0), appraisal.features[solver::regions]};
    Trail trail = parent;
    if (parent == 0 || (appraisal.is_progress && own != stops_[parent].place)) {
        trail = static_cast<Trail>(stops_.size());
        stops_.push_back({own, parent});
    }
    const Place place = stops_[trail].place;
    Tenants& tenants = cells_[place];
    FeatureCell& cell = news().cells[place];
    cell.positions = ++tenants.positions;
    if (appraisal.score < tenants.best_score && place == own &&
        cells_.size() * translator_.maze().box_count() <= most_boxes_in_boards) {
        tenants.best_score = appraisal.score;
        cell.best = appraisal.advice ? translator_.outlook(direction_, *appraisal.advice)
                                     : translator_.outlook(direction_, appraisal.situation);
    }
    if (appraisal.score < best_score_) {
        best_score_ = appraisal.score;
        news().line = line_to(trail);
    }
    if (parent != 0 && binder_.keeps_page()) {
        Step& step = binder_.page().step;
        step.outlook = translator_.outlook(direction_, played_->move);
        step.turn = {stops_[parent].place, place, played_->is_advised, appraisal.is_progress,
                     tenants.positions == 1};
    }
    return trail;
}

void Surveyor::win() {
    if (played_) {
        news().line = line_to(played_->trail);
        news().has_won = true;
    }
}

std::vector<Place> Surveyor::line_to(Trail trail) const {
    std::vector<Place> line;
    for (; trail != 0; trail = stops_[trail].before) {
        line.push_back(stops_[trail].place);
    }
    std::ranges::reverse(line);
    return line;
}

}  // namespace sokoscope::journal
