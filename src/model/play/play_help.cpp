// How Play acts on a request for help. What the help says comes from hints.cpp.

#include <algorithm>
#include <utility>

#include "core/replay.h"
#include "model/play/play.h"

namespace sokoscope {

void Play::ask(Dose dose) {
    const bool asks_again = hints_.awaited_dose() == dose;
    show_own_game();
    after_command();
    // A win that is already in the history, pasted or played, is the one to follow.
    if (dose == Dose::follow_along && note_win_ahead()) {
        hints_.await(Dose::none);
        show_plan(own_, 0, false);
        return;
    }
    hints_.await(dose, !asks_again);
    after_change();
    give_help();
}

void Play::try_harder() {
    hints_.try_harder();
    after_change();
}

void Play::give_help() {
    const Dose dose = hints_.take_due_dose(own_);
    if (dose == Dose::none) {
        return;
    }
    own_.mark_helped();
    const Advice& advice = hints_.advice();
    if (dose <= Dose::which_way || dose == Dose::goal_order) {
        hints_.show(dose, own_);
    } else if (dose == Dose::one_push) {
        own_.play(route_for({advice.plan.data(), 1}));
        after_change();
    } else if (dose >= Dose::only_culprits) {
        start_trial(own_.rest_of_level(), *advice.diagnosis, dose == Dose::ways_out);
    } else {
        Game planned = own_;
        planned.lay_ahead(route_for(dose == Dose::best_try ? advice.best_try : advice.plan));
        show_plan(std::move(planned), own_.pushes().size(), dose == Dose::best_try);
        set_replaying(dose == Dose::all);
    }
}

void Play::show_plan(Game planned, std::size_t own_pushes, bool is_best_try) {
    const Level& level = own_.level();
    PushLine before = pushes_along(level, route_of(planned.line()));
    const PushLine plan(before.begin() + static_cast<std::ptrdiff_t>(own_pushes), before.end());
    before.resize(own_pushes);
    std::vector<Stage> stages =
        before == own_.pushes() ? hints_.stages_along(own_, plan) : stages_of(level, plan);
    on_board_.emplace<FollowedPlan>(std::move(planned), own_pushes, std::move(stages), is_best_try);
    hints_.hide_all();
    if (!is_best_try) {
        hints_.mark_pushes(level, before, plan);
    }
}

void Play::try_trap() {
    if (const Trick* trick = hints_.trick();
        trick != nullptr && trick->diagnosis && shows_own_game()) {
        start_trial(after_pushes(own_.rest_of_level(), trick->trap), *trick->diagnosis, false);
    }
}

void Play::start_trial(const Level& lost, const Diagnosis& diagnosis, bool show_ways_out) {
    on_board_.emplace<Trial>(lost, diagnosis);
    glide_.jump_to(game());
    after_change();
    if (show_ways_out && !trial()->diagnosis().ways_out.empty()) {
        show_way_out(0, true);
    }
}

void Play::show_own_game() {
    if (!shows_own_game()) {
        on_board_ = OwnGame();
        plain_deadlocks_.start(own_);
        glide_.jump_to(own_);
    }
}

void Play::follow(int steps) {
    if (const auto moves = plan() != nullptr ? plan()->moves_at_step(steps) : std::nullopt) {
        seek(*moves);
    }
}

void Play::follow_part(int parts) {
    if (const auto moves = plan() != nullptr ? plan()->moves_at_part(parts) : std::nullopt) {
        seek(*moves);
    }
}

void Play::follow_stage(int stages) {
    if (const auto moves = plan() != nullptr ? plan()->moves_at_stage(stages) : std::nullopt) {
        seek(*moves);
    }
}

void Play::take_over() {
    if (plan() == nullptr || game().is_won()) {
        return;
    }
    const Route route = route_of(game().played());
    show_own_game();
    own_.seek(std::min(own_.moves(), route.size()));
    for (const Direction direction : std::span(route).subspan(own_.moves())) {
        own_.play({&direction, 1});
    }
    glide_.jump_to(own_);
    after_command();
}

void Play::show_way_out(std::size_t way, bool and_the_rest) {
    after_command();
    std::get<Trial>(on_board_).show(way, and_the_rest);
    after_change();
}

std::span<const Push> Play::losing_pushes() const {
    const Advice& advice = hints_.advice();
    const bool shown = advice.outlook == Outlook::winnable && !hints_.hint() &&
                       hints_.trick() == nullptr && shows_own_game();
    return shown ? std::span(advice.losing_pushes) : std::span<const Push>();
}

}  // namespace sokoscope
