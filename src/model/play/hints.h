#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "explain/legs.h"
#include "model/play/advisor.h"
#include "model/play/coach.h"
#include "model/play/course.h"
#include "model/play/polisher.h"
#include "model/settings.h"

namespace sokoscope {

// What help is asked for.
enum class Dose : std::uint8_t {
    none,
    // A ladder, from the least help to the most.
    stage,
    trick,
    which_box,
    which_way,
    one_push,
    all,
    follow_along,
    goal_order,
    best_try,  // While no win is known.
    // In a lost game.
    only_culprits,
    ways_out,
};

// What the solver knows about a game, and how much of that the player has asked to see. It never
// changes the game.
class Hints {
public:
    explicit Hints(const Settings& settings) : settings_(settings) {}

    // Forgets everything, for another game. `win` may be empty.
    void start(const Game& game, PushLine win);
    void know_win(PushLine win) { advisor_.know_win(std::move(win)); }

    // Call it after every change to the game, and on every frame. Returns true if a box has been
    // pushed or taken back. While the game is `led` along known moves, the solver can rest.
    bool follow(const Game& game, bool led);
    // The same while something else is on the board, and the game stands still.
    void think_about(const Game& game) { advisor_.follow(game, shows_advice()); }
    // Shortens the plan while the player thinks.
    void polish(const Game& game, bool may);

    // A request waits until the solver can answer it. Then take_due_dose() gives it, once.
    // If the player is patient, a long plan to follow also waits until it has been shortened.
    void await(Dose dose, bool is_patient = true);
    bool waits_for_polish() const;
    void drop_request() { awaited_ = Dose::none; }
    Dose take_due_dose(const Game& game);
    void try_harder();

    // For the first four doses, and for the order of the goals. Asked again, it shows the next
    // trick.
    void show(Dose dose, const Game& game);
    void hide_goal_order() { goal_order_.clear(); }
    void hide_all();
    // As if nothing had been asked in this position.
    void forget_asking() { asked_here_ = false; }

    // Unless the light shows everything, there is advice only after a request for help.
    bool shows_advice() const { return settings_.light == Light::everything || asked_here_; }
    const Advice& advice() const { return advisor_.advice(); }
    bool thinking() const { return advisor_.thinking() || coach_.thinking(); }
    bool polishing() const { return polisher_.has_work(); }

    Dose awaited_dose() const { return awaited_; }
    Dose shown_dose() const { return shown_; }
    Dose next_dose() const;
    // Whether a dose is shown, or the news that a stage has been reached.
    bool shows_card() const { return shown_ != Dose::none || has_reached_stage_; }
    const Course& course() const { return course_; }
    // Those of the course if the plan leads through them, and else new ones.
    std::vector<Stage> stages_along(const Game& game, const PushLine& plan) const;
    // Those of this position, once they are found, and the one that is shown, if any.
    std::span<const Trick> tricks() const;
    const Trick* trick() const;
    // Finds out which pushes of a plan are forced or free. It begins after `before`.
    void mark_pushes(const Level& level, const PushLine& before, const PushLine& plan) {
        coach_.mark_pushes(level, before, plan, plan.size());
    }
    Latitude latitude(std::size_t push) const { return coach_.latitude(push); }
    // The box to push. It stays while the player pushes that box along its way.
    const std::optional<Leg>& hint() const { return hint_; }
    // Empty unless it was asked for. It stays while the player keeps to the plan.
    const std::vector<Cell>& goal_order() const { return goal_order_; }

private:
    void follow_course(const Game& game);

    const Settings& settings_;
    Advisor advisor_;
    Polisher polisher_;
    Coach coach_;
    PushLine known_win_;

    // A stage stays on show whatever the player pushes, until it is reached.
    Course course_;
    bool shows_stage_ = false;
    bool has_had_trick_ = false;  // In this stage.

    PushLine line_;  // The members below hold while the game stays on this line.
    bool asked_here_ = false;
    Dose awaited_ = Dose::none;
    bool is_patient_ = true;
    Dose shown_ = Dose::none;
    bool has_reached_stage_ = false;
    std::size_t trick_ = 0;
    std::optional<Leg> hint_;
    std::vector<Cell> goal_order_;
};

}  // namespace sokoscope
