#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/play/advisor.h"
#include "model/play/box_routes.h"
#include "model/play/follow_along.h"
#include "model/play/glide.h"
#include "model/play/logbook.h"
#include "model/play/optima.h"
#include "model/play/polisher.h"
#include "model/play/trial.h"
#include "model/tick.h"
#include "model/workspace.h"

namespace sokoscope {

// What help is asked for.
enum class Dose : std::uint8_t {
    none,
    // A ladder, from the least help to the most.
    idea,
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

// The state of Play mode: a game on the workspace's level, and the help that goes with it.
class Play {
public:
    explicit Play(Workspace& workspace);

    // Takes up a new level, or a position that was sent here.
    void follow_workspace();
    // On every frame of the mode, before its commands.
    void update(const Tick& tick);

    // Each of these stops a replay, and drops a request for help that is still waiting. While a
    // plan is shown, they move through it or do nothing.
    void step(Direction direction);
    void click(Cell cell);  // Walks there, selects a box, or pushes the selected box there.
    void undo();
    void redo();
    void restart();
    void seek(std::size_t moves);
    void seek_push(int pushes);  // To just after the next push (1), or the one before (-1).
    void go_back_to_winnable();
    void dismiss();  // Puts away the selection, the hints, the plan and the trial.

    // Plays the moves from here or from the start, whichever suits them. If they are blocked from
    // both, a notice says so, the game stays as it is, and the result is false.
    bool replay_moves(const Route& route);

    // Shows the position after these moves. The game so far stays within reach of undo and redo.
    void take_up(const Route& route, bool helped);

    // A win is replayed from its start; any other line is shown at its end.
    void load(const KeptLine& line);

    // Plays what redo would, at a pace that can be watched.
    void set_replaying(bool on);
    double replay_speed = 1;  // A multiple of that pace.

    // The help is given as soon as the solver has a plan.
    void ask(Dose dose);
    Dose next_dose() const;
    void try_harder();

    // To the next grouped step (1) or the one before (-1).
    void follow(int steps);
    void follow_part(int parts);
    // Makes the plan's moves so far the player's own, unless they win.
    void take_over();

    // In a trial: see Trial::show().
    void show_way_out(std::size_t way, bool and_the_rest);

    // The game on the board: the player's own, a copy with a plan laid ahead, or a trial's.
    const Game& game() const { return game_; }
    const Game& own_game() const { return own_game_ ? *own_game_ : game_; }
    const Glide& glide() const { return glide_; }
    const std::optional<BoxRoutes>& selection() const { return selection_; }
    bool replaying() const { return replaying_ || (trial_ && trial_->is_playing()); }

    // With the live light off, there is advice only after a request for help.
    bool shows_advice() const { return workspace_.settings.live_light || asked_here_; }
    const Advice& advice() const { return advisor_.advice(); }
    bool thinking() const { return advisor_.thinking(); }
    Dose awaited_dose() const { return awaited_; }
    Dose shown_dose() const { return shown_; }
    // What that dose is of. It stays while the player pushes the box along its way.
    const std::optional<Leg>& hint() const { return hint_; }
    // Empty unless asked for. It stays while the player keeps to the plan.
    const std::vector<Cell>& goal_order() const { return goal_order_; }
    void hide_goal_order() { goal_order_.clear(); }
    // Pushes from here that the player made and took back, and that lose a winnable game.
    std::span<const Push> losing_pushes() const;

    const std::optional<Trial>& trial() const { return trial_; }
    bool shows_plan() const { return own_game_ && !trial_; }
    bool shows_best_try() const { return shows_best_try_; }  // A plan that does not win.
    // Empty unless a plan is shown.
    const std::vector<GroupedStep>& follow_steps() const { return follow_steps_; }
    const std::vector<FollowPart>& follow_parts() const { return follow_parts_; }

    bool polishing() const { return polisher_.has_work(); }

    Logbook& logbook() { return logbook_; }
    const Logbook& logbook() const { return logbook_; }
    const BestSolutions& best() const { return logbook_.best(); }
    bool can_bookmark() const { return !own_game_ && game_.moves() > 0 && !game_.is_won(); }
    void bookmark();
    bool won_with_new_best() const { return new_best_ && game_.is_won(); }
    const Optima& optima() const { return optima_; }

    // With the present game in them.
    PlayRecords records() const;
    void restore(PlayRecords records);

private:
    void open_level();
    void open_game();
    bool is_visiting() const;
    GameHistory game_on_record() const;
    void polish_plan();
    void show_plan(const std::optional<Route>& ahead);
    void put_plan_away();
    void after_command();
    void after_change();
    void give_help();
    void give_dose(Dose dose);
    void show_hint(Dose dose);
    void carry_hints_on(bool kept_to_plan);
    void start_trial(bool show_ways_out);
    Route route_for(std::span<const Push> pushes) const;
    bool note_win_ahead();

    Workspace& workspace_;
    std::uint64_t level_version_ = 0;
    Logbook logbook_;  // It gets the present game when the level changes.
    Game game_;
    std::optional<Game> own_game_;  // Set aside, untouched, during a plan or a trial.
    // While the player only looks at moves that were handed in, the game from before is the one
    // on record.
    struct Visit {
        GameHistory before;
        std::vector<std::string> attempts;
    };
    std::optional<Visit> visit_;
    bool new_best_ = false;

    Glide glide_;
    std::optional<BoxRoutes> selection_;
    bool replaying_ = false;
    double replay_clock_ = 0;
    std::vector<GroupedStep> follow_steps_;
    std::vector<FollowPart> follow_parts_;
    bool shows_best_try_ = false;
    std::optional<Trial> trial_;

    Advisor advisor_;
    Optima optima_;
    Polisher polisher_;
    PushLine helped_line_;  // Those below hold while the game stays on this line.
    bool asked_here_ = false;
    Dose awaited_ = Dose::none;
    Dose shown_ = Dose::none;
    std::optional<Leg> hint_;
    std::vector<Cell> goal_order_;
};

}  // namespace sokoscope
