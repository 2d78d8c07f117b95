#include "model/play/hints.h"

#include <algorithm>

namespace sokoscope {
namespace {

// A shorter plan is quickly keyed in as it is.
constexpr std::size_t fewest_pushes_worth_a_wait = 50;

// Whether the game is the line and then some of the plan.
bool goes_on_as_planned(PushLine line, const PushLine& plan, const Game& game) {
    const std::size_t before = line.size();
    line.insert(line.end(), plan.begin(), plan.end());
    return game.pushes().size() > before &&
           std::ranges::mismatch(game.pushes(), line).in1 == game.pushes().end();
}

}  // namespace

void Hints::start(const Game& game, PushLine win) {
    line_ = game.pushes();
    polisher_.reset();
    advisor_.reset();
    advisor_.know_win(win);
    known_win_ = std::move(win);
    coach_.forget_tricks();
    asked_here_ = false;
}

bool Hints::follow(const Game& game, bool led) {
    const bool pushed = line_ != game.pushes();
    const bool kept_to_plan = pushed && goes_on_as_planned(line_, advice().plan, game);
    if (pushed) {
        line_ = game.pushes();
        asked_here_ = false;
        follow_course(game);
        if (game.is_won()) {
            advisor_.know_win(line_);
        }
    }
    const bool can_rest = led && advice().outlook == Outlook::winnable;
    advisor_.follow(game, shows_advice() && !can_rest);
    coach_.update();
    if (!pushed) {
        return false;
    }
    const bool is_on_plan = kept_to_plan && !advice().plan.empty();
    if (!is_on_plan || !hint_ || game.pushes().size() >= hint_->end_push()) {
        hint_.reset();
        shown_ = shows_stage_ ? Dose::stage : Dose::none;
    }
    if (!is_on_plan) {
        goal_order_.clear();
    } else if (!goal_order_.empty()) {
        show(Dose::goal_order, game);
    }
    asked_here_ = hint_ || !goal_order_.empty();
    return true;
}

void Hints::follow_course(const Game& game) {
    // Where no trick was found, the ladder does not offer one again until the next stage.
    has_had_trick_ = has_had_trick_ || (coach_.tricks() && coach_.tricks()->empty());
    coach_.forget_tricks();
    has_reached_stage_ = course_.follow(game);
    shows_stage_ = shows_stage_ && course_.is_laid() && !has_reached_stage_;
    advisor_.promise(course_.win());
}

// Never under the player's eyes: what a hint shows must stay true.
void Hints::polish(const Game& game, bool may) {
    const bool is_hidden = !hint_ && goal_order_.empty() && !course_.is_laid();
    may = waits_for_polish() || (may && shows_advice() && !thinking() && is_hidden);
    if (const auto shorter = polisher_.update(game, advice().plan, may, waits_for_polish())) {
        advisor_.improve_plan(*shorter);
    }
}

// A long plan from the solver is worth shortening before it is keyed into another game.
bool Hints::waits_for_polish() const {
    const PushLine& plan = advice().plan;
    return awaited_ == Dose::follow_along && is_patient_ && !course_.is_laid() &&
           plan.size() >= fewest_pushes_worth_a_wait && !is_tail_of(plan, known_win_) &&
           !polisher_.is_done_with(plan);
}

void Hints::await(Dose dose, bool is_patient) {
    asked_here_ = true;
    if (dose != Dose::none && advice().outlook == Outlook::unknown) {
        advisor_.keep_thinking();
    }
    awaited_ = dose;
    is_patient_ = is_patient;
}

Dose Hints::take_due_dose(const Game& game) {
    const Advice& known = advice();
    if (awaited_ == Dose::best_try && !known.best_try.empty()) {
        return std::exchange(awaited_, Dose::none);
    }
    if (awaited_ == Dose::trick && !known.plan.empty() && !coach_.tricks()) {
        coach_.find_tricks(game, known.plan);
        return Dose::none;
    }
    if ((known.plan.empty() && advisor_.thinking() && !known.first_lost_push) ||
        waits_for_polish()) {
        return Dose::none;
    }
    const Dose dose = std::exchange(awaited_, Dose::none);
    if (dose >= Dose::only_culprits ? !known.diagnosis : known.plan.empty()) {
        return Dose::none;
    }
    // A win has been found meanwhile, which is better than any try.
    return dose == Dose::best_try ? Dose::follow_along : dose;
}

void Hints::try_harder() {
    asked_here_ = true;
    advisor_.try_harder();
}

void Hints::show(Dose dose, const Game& game) {
    const Board& board = game.level().board;
    const PushLine& plan = advice().plan;
    if (dose == Dose::goal_order) {
        goal_order_ = goals_in_order(board, plan);
        return;
    }
    has_reached_stage_ = false;
    if (dose == Dose::stage || shows_stage_) {
        course_.lay(game, plan);
        advisor_.promise(course_.win());
    }
    if (dose == Dose::stage) {
        hint_.reset();
        shows_stage_ = true;
        has_had_trick_ = false;
        coach_.find_tricks(game, plan);
    } else if (dose == Dose::trick) {
        hint_.reset();
        has_had_trick_ = true;
        trick_ = shown_ == Dose::trick && trick_ + 1 < tricks().size() ? trick_ + 1 : 0;
    } else if (!hint_) {
        hint_ = legs_of(board, plan).front();
        hint_->first_push = game.pushes().size();
        coach_.mark_pushes(game.level(), game.pushes(), plan, 1);
    }
    shown_ = dose;
}

void Hints::hide_all() {
    shown_ = Dose::none;
    hint_.reset();
    goal_order_.clear();
    shows_stage_ = has_reached_stage_ = false;
    course_ = {};
    advisor_.promise({});
    coach_.forget_marks();
}

std::vector<Stage> Hints::stages_along(const Game& game, const PushLine& plan) const {
    std::vector<Stage> given = course_.along(game, plan);
    return given.empty() ? stages_of(game.rest_of_level(), plan) : given;
}

Dose Hints::next_dose() const {
    const Dose had = std::max(shown_, awaited_ <= Dose::one_push ? awaited_ : Dose::none);
    if (had == Dose::stage && (has_had_trick_ || (coach_.tricks() && tricks().empty()))) {
        return Dose::which_box;
    }
    return std::min(static_cast<Dose>(static_cast<int>(had) + 1), Dose::one_push);
}

std::span<const Trick> Hints::tricks() const {
    return coach_.tricks() ? std::span<const Trick>(*coach_.tricks()) : std::span<const Trick>();
}

const Trick* Hints::trick() const {
    return shown_ == Dose::trick && trick_ < tricks().size() ? &tricks()[trick_] : nullptr;
}

}  // namespace sokoscope
