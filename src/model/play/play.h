#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/play/advisor.h"
#include "model/play/box_routes.h"
#include "model/play/follow_along.h"
#include "model/play/glide.h"
#include "model/play/optima.h"
#include "model/play/records.h"
#include "model/tick.h"
#include "model/workspace.h"

namespace sokoscope {

// How much help is asked for.
enum class Dose : std::uint8_t { none, which_box, which_way, one_push, all, follow_along };

// The state of Play mode: a game on the workspace's level, and the help that goes with it.
class Play {
public:
    explicit Play(Workspace& workspace);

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
    void go_back_to_winnable();
    void dismiss();  // Puts away the selection, the hint and the plan.

    // Plays the moves from here or from the start, whichever suits them. If they are blocked from
    // both, a notice says so and the game stays as it is.
    void replay_moves(const Route& route);

    // Plays what redo would, at a pace that can be watched.
    void set_replaying(bool on);

    // The help is given as soon as the solver has a plan.
    void ask(Dose dose);
    Dose next_dose() const;
    void try_harder();

    // To the next grouped step (1) or the one before (-1).
    void follow(int steps);
    // Makes the plan's moves so far the player's own, unless they win.
    void take_over();

    // The player's game or, while a plan is shown, a copy with the plan laid ahead.
    const Game& game() const { return game_; }
    const Glide& glide() const { return glide_; }
    const std::optional<BoxRoutes>& selection() const { return selection_; }
    bool replaying() const { return replaying_; }

    // With the live light off, there is advice only after a request for help.
    bool shows_advice() const { return workspace_.settings.live_light || asked_here_; }
    const Advice& advice() const { return advisor_.advice(); }
    bool thinking() const { return advisor_.thinking(); }
    Dose awaited_dose() const { return awaited_; }
    Dose shown_dose() const { return shown_; }  // If not `none`, of the first push of the plan.

    bool shows_plan() const { return own_game_.has_value(); }
    // Empty unless a plan is shown.
    const std::vector<GroupedStep>& follow_steps() const { return follow_steps_; }

    const BestSolutions& best() const { return best_; }
    bool won_with_new_best() const { return new_best_ && game_.is_won(); }
    const Optima& optima() const { return optima_; }

    // With the present game in them.
    PlayRecords records() const;
    void restore(PlayRecords records);

private:
    void open_level();
    void take_up(const Route& route);
    bool is_visiting() const;
    void file_game(PlayRecords& records) const;
    void show_plan(const std::optional<Route>& ahead);
    void put_plan_away();
    void after_command();
    void after_change();
    void give_help();
    Route route_for(std::span<const Push> pushes) const;
    bool note_win_ahead();

    Workspace& workspace_;
    std::uint64_t level_version_ = 0;
    PlayRecords records_;  // Those of the present board are in game_ and best_.
    std::string key_;
    Game game_;
    std::optional<Game> own_game_;  // Set aside, untouched, while a plan is shown.
    // While the player only looks at moves that were handed in, the game from before is the one
    // on record.
    struct Visit {
        GameHistory before;
        std::vector<std::string> attempts;
    };
    std::optional<Visit> visit_;
    BestSolutions best_;
    bool new_best_ = false;

    Glide glide_;
    std::optional<BoxRoutes> selection_;
    bool replaying_ = false;
    double replay_clock_ = 0;
    std::vector<GroupedStep> follow_steps_;

    Advisor advisor_;
    Optima optima_;
    PushLine helped_line_;  // The three below hold while the game stays on this line.
    bool asked_here_ = false;
    Dose awaited_ = Dose::none;
    Dose shown_ = Dose::none;
};

}  // namespace sokoscope
