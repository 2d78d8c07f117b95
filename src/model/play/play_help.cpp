// The help that Play gives: hints, plans to follow, and trials. The game itself is in play.cpp.

#include <algorithm>
#include <utility>

#include "model/play/play.h"

namespace sokoscope {

void Play::ask(Dose dose) {
    put_plan_away();
    after_command();
    asked_here_ = true;
    // A win that is already in the history, pasted or played, is the one to follow.
    if (dose == Dose::follow_along && note_win_ahead()) {
        show_plan(std::nullopt);
        return;
    }
    if (advice().outlook == Outlook::unknown) {
        advisor_.keep_thinking();
    }
    awaited_ = dose;
    after_change();
    give_help();
}

Dose Play::next_dose() const {
    // An idea about the square that a box must leave has already said which box.
    if (shown_ == Dose::idea && hint_->place() == hint_->way.front()) {
        return Dose::which_way;
    }
    const Dose had = std::max(shown_, awaited_ <= Dose::one_push ? awaited_ : Dose::none);
    return std::min(static_cast<Dose>(static_cast<int>(had) + 1), Dose::one_push);
}

void Play::try_harder() {
    asked_here_ = true;
    advisor_.try_harder();
    after_change();
}

void Play::follow(int steps) {
    const std::size_t moves = game_.moves();
    const std::size_t place =
        step_after(follow_steps_, steps > 0 || moves == 0 ? moves : moves - 1);
    if (place < follow_steps_.size()) {
        seek(steps > 0 ? follow_steps_[place].end_move() : follow_steps_[place].first_move);
    }
}

void Play::follow_part(int parts) {
    const std::size_t moves = game_.moves();
    const std::size_t place =
        part_after(follow_parts_, parts > 0 || moves == 0 ? moves : moves - 1);
    if (place < follow_parts_.size()) {
        seek(parts > 0 ? follow_parts_[place].end_move : follow_parts_[place].first_move);
    }
}

void Play::show_way_out(std::size_t way, bool and_the_rest) {
    after_command();
    trial_->show(way, and_the_rest, game_);
    after_change();
}

std::span<const Push> Play::losing_pushes() const {
    const bool shown = advice().outlook == Outlook::winnable && !hint_ && !own_game_;
    return shown ? std::span(advice().losing_pushes) : std::span<const Push>();
}

void Play::take_over() {
    if (!shows_plan() || game_.is_won()) {
        return;
    }
    const Route route = route_of(game_.played());
    put_plan_away();
    game_.seek(std::min(game_.moves(), route.size()));
    for (const Direction direction : std::span(route).subspan(game_.moves())) {
        game_.play({&direction, 1});
    }
    glide_.jump_to(game_);
    after_command();
}

// Never under the player's eyes: what a hint shows must stay true.
void Play::polish_plan() {
    const bool in_use = own_game_ || hint_ || !goal_order_.empty() || replaying_;
    const bool may = shows_advice() && !in_use && !thinking() && !optima_.thinking();
    if (const auto shorter = polisher_.update(game_, advice().plan, may)) {
        advisor_.improve_plan(*shorter);
    }
}

// With no route, the plan is what redo would play.
void Play::show_plan(const std::optional<Route>& ahead) {
    own_game_ = game_;
    if (ahead) {
        game_.lay_ahead(*ahead);
    }
    follow_steps_ = grouped_steps(game_.line(), game_.moves());
    follow_parts_ = follow_parts_of(game_.level(), game_.line());
    carry_hints_on(false);
}

void Play::put_plan_away() {
    if (own_game_) {
        game_ = *std::exchange(own_game_, std::nullopt);
        follow_steps_.clear();
        follow_parts_.clear();
        trial_.reset();
        shows_best_try_ = false;
        glide_.jump_to(game_);
    }
}

void Play::carry_hints_on(bool kept_to_plan) {
    const PushLine& plan = advice().plan;
    kept_to_plan = kept_to_plan && !plan.empty();
    if (!kept_to_plan || (hint_ && game_.pushes().size() >= hint_->end_push())) {
        show_hint(Dose::none);
    }
    goal_order_ = kept_to_plan && !goal_order_.empty() ? goals_in_order(game_.level().board, plan)
                                                       : std::vector<Cell>();
    asked_here_ = asked_here_ || hint_ || !goal_order_.empty();
}

void Play::give_help() {
    const PushLine& plan = advice().plan;
    if (awaited_ == Dose::best_try && !advice().lead.empty()) {
        awaited_ = Dose::none;
        game_.mark_helped();
        show_plan(route_for(advice().lead));
        shows_best_try_ = true;
    }
    if (awaited_ == Dose::none || (plan.empty() && thinking() && !advice().first_lost_push)) {
        return;
    }
    const Dose dose = std::exchange(awaited_, Dose::none);
    if (dose >= Dose::only_culprits ? advice().diagnosis.has_value() : !plan.empty()) {
        give_dose(dose);
    }
}

void Play::give_dose(Dose dose) {
    game_.mark_helped();
    const PushLine& plan = advice().plan;
    if (dose <= Dose::which_way) {
        show_hint(dose);
    } else if (dose == Dose::one_push) {
        game_.play(route_for({plan.data(), 1}));
        after_change();
    } else if (dose <= Dose::follow_along || dose == Dose::best_try) {
        show_plan(route_for(plan));
        set_replaying(dose == Dose::all);
    } else if (dose == Dose::goal_order) {
        goal_order_ = goals_in_order(game_.level().board, plan);
    } else {
        start_trial(dose == Dose::ways_out);
    }
}

void Play::show_hint(Dose dose) {
    shown_ = dose;
    if (dose == Dose::none) {
        hint_.reset();
    } else if (!hint_) {
        hint_ = legs_of(game_.rest_of_level(), advice().plan, 1).front();
        hint_->first_push = game_.pushes().size();
    }
}

void Play::start_trial(bool show_ways_out) {
    trial_.emplace(*advice().diagnosis);
    Game alone(with_only(game_.rest_of_level(), trial_->diagnosis().culprits.boxes));
    own_game_ = std::exchange(game_, std::move(alone));
    glide_.jump_to(game_);
    after_change();
    if (show_ways_out && !trial_->diagnosis().ways_out.empty()) {
        show_way_out(0, true);
    }
}

}  // namespace sokoscope
