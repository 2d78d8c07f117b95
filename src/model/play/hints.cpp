#include "model/play/hints.h"

#include <algorithm>

namespace sokoscope {
namespace {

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
    advisor_.know_win(std::move(win));
    asked_here_ = false;
}

bool Hints::follow(const Game& game, bool led) {
    const bool pushed = line_ != game.pushes();
    const bool kept_to_plan = pushed && goes_on_as_planned(line_, advice().plan, game);
    if (pushed) {
        line_ = game.pushes();
        asked_here_ = false;
        if (game.is_won()) {
            advisor_.know_win(line_);
        }
    }
    const bool can_rest = led && advice().outlook == Outlook::winnable;
    advisor_.follow(game, shows_advice() && !can_rest);
    if (!pushed) {
        return false;
    }
    if (!kept_to_plan || advice().plan.empty()) {
        hide_all();
        return true;
    }
    if (hint_ && game.pushes().size() >= hint_->end_push()) {
        hint_.reset();
        shown_ = Dose::none;
    }
    if (!goal_order_.empty()) {
        show(Dose::goal_order, game);
    }
    asked_here_ = hint_ || !goal_order_.empty();
    return true;
}

// Never under the player's eyes: what a hint shows must stay true.
void Hints::polish(const Game& game, bool may) {
    may = may && shows_advice() && !thinking() && !hint_ && goal_order_.empty();
    if (const auto shorter = polisher_.update(game, advice().plan, may)) {
        advisor_.improve_plan(*shorter);
    }
}

void Hints::await(Dose dose) {
    asked_here_ = true;
    if (dose != Dose::none && advice().outlook == Outlook::unknown) {
        advisor_.keep_thinking();
    }
    awaited_ = dose;
}

Dose Hints::take_due_dose() {
    const Advice& known = advice();
    if (awaited_ == Dose::best_try && !known.best_try.empty()) {
        return std::exchange(awaited_, Dose::none);
    }
    if (known.plan.empty() && thinking() && !known.first_lost_push) {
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
    if (dose == Dose::goal_order) {
        goal_order_ = goals_in_order(game.level().board, advice().plan);
        return;
    }
    shown_ = dose;
    if (!hint_) {
        hint_ = legs_of(game.rest_of_level(), advice().plan, 1).front();
        hint_->first_push = game.pushes().size();
    }
}

void Hints::hide_all() {
    shown_ = Dose::none;
    hint_.reset();
    goal_order_.clear();
}

Dose Hints::next_dose() const {
    // An idea about the square that a box must leave has already said which box.
    if (shown_ == Dose::idea && hint_->place() == hint_->way.front()) {
        return Dose::which_way;
    }
    const Dose had = std::max(shown_, awaited_ <= Dose::one_push ? awaited_ : Dose::none);
    return std::min(static_cast<Dose>(static_cast<int>(had) + 1), Dose::one_push);
}

}  // namespace sokoscope
