#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "model/play/box_routes.h"
#include "model/play/follow_along.h"
#include "model/play/glide.h"
#include "model/play/hints.h"
#include "model/play/logbook.h"
#include "model/play/map_offer.h"
#include "model/play/optima.h"
#include "model/play/plain_deadlocks.h"
#include "model/play/pull_hint.h"
#include "model/play/trial.h"
#include "model/tick.h"
#include "model/workspace.h"

namespace sokoscope {

// The state of Play mode. The board shows one of four things: the player's own game, their backward
// game, a plan that they follow, or a trial with only the culprits. What is not shown stays as it
// is.
class Play {
public:
    explicit Play(Workspace& workspace);

    // Takes up a new level, or a position that was sent here.
    void follow_workspace();
    // Call it on every frame of Play mode, before the commands.
    void update(const Tick& tick);

    // Each of these stops a replay, and drops a request for help that is still waiting. While a
    // plan is shown, they move through it or do nothing.
    void step(Direction direction, bool may_pull = true);
    void click(Cell cell);  // Walks there, selects a box, or pushes the selected box there.
    void undo();
    void redo();
    void restart();
    void seek(std::size_t moves);
    void seek_push(int pushes);  // Goes to the next push (1), or the one before (-1).
    void go_back_to_winnable();
    void go_back_from_deadlock();
    void dismiss();  // Puts away the selection, the hints, the plan and the trial.

    // Plays the moves from here or from the start, whichever fits them. If they are blocked from
    // both, it says so in a notice, leaves the game as it is, and returns false.
    bool replay_moves(const Route& route);

    // Shows the position after these moves. Undo and redo still lead to the game so far.
    void take_up(const Route& route, bool helped);

    // A win is replayed from its start; any other line is shown at its end.
    void load(const KeptLine& line);

    // Changes between the forward and the backward game.
    void turn_round();
    // As replay_moves() and take_up(), for the LURD of a backward game.
    bool replay_pulls(std::string_view lurd);
    void take_up_backward(std::string_view lurd, bool helped);
    // Shows the next pull of the backward game, or makes it if it is shown.
    void ask_for_pull();
    const PullHint& pull_hint() const { return pull_hint_; }

    // Plays what redo would, at a pace that can be watched.
    void set_replaying(bool on);
    double replay_speed = 1;  // A multiple of that pace.

    // The help is given as soon as the solver has a plan.
    void ask(Dose dose);
    void try_harder();
    // Shows the culprits of the trick that is shown, if it has any.
    void try_trap();

    // To the next grouped step (1) or the one before (-1).
    void follow(int steps);
    void follow_part(int parts);
    void follow_stage(int stages);
    // Makes the plan's moves so far the player's own, unless they win.
    void take_over();

    // In a trial: see Trial::show().
    void show_way_out(std::size_t way, bool and_the_rest);

    // The game on the board, whichever of the four it is.
    const Game& game() const;
    const Game& own_game() const { return own_; }
    const Game& backward_game() const { return backward_; }
    bool is_backward() const { return std::holds_alternative<BackwardGame>(on_board_); }
    // Null unless the two games meet. In the forward game, it is null again after the next push.
    const KeptLine* joined_solution() const;
    // Each is null unless it is on the board.
    const FollowedPlan* plan() const { return std::get_if<FollowedPlan>(&on_board_); }
    const Trial* trial() const { return std::get_if<Trial>(&on_board_); }

    const Glide& glide() const { return glide_; }
    const std::optional<BoxRoutes>& selection() const { return selection_; }
    bool replaying() const { return replaying_ || (trial() != nullptr && trial()->is_playing()); }

    const PlainDeadlocks& plain_deadlocks() const { return plain_deadlocks_; }
    // Null if there is none, if the light is off, or if the solver's advice is shown instead.
    const Evidence* shown_plain_deadlock() const;
    const Settings& settings() const { return workspace_.settings; }

    Hints& hints() { return hints_; }
    const Hints& hints() const { return hints_; }
    // Pushes from here that the player made and took back, and that lose a winnable game.
    std::span<const Push> losing_pushes() const;

    Logbook& logbook() { return logbook_; }
    const Logbook& logbook() const { return logbook_; }
    const BestSolutions& best() const { return logbook_.best(); }
    bool can_bookmark() const { return shows_own_game() && own_.moves() > 0 && !own_.is_won(); }
    void bookmark();
    bool won_with_new_best() const { return new_best_ && game().is_won(); }
    const Optima& optima() const { return optima_; }
    const MapOffer& map_offer() const { return map_offer_; }

    // The records include the two games of the present board.
    PlayRecords records() const;
    void restore(PlayRecords records);

private:
    struct OwnGame {};
    struct BackwardGame {};

    bool shows_own_game() const { return std::holds_alternative<OwnGame>(on_board_); }
    Game& shown_game();
    void open_level();
    void open_game();
    bool is_visiting() const;
    GameHistory game_on_record() const;
    void show_plan(Game planned, std::size_t own_pushes, bool is_best_try);
    void show_own_game();
    bool show_backward_game();
    void open_backward_game();
    void look_for_meeting();
    void join_games_if_they_meet();
    void after_command();
    void after_change();
    void give_help();
    void start_trial(const Level& lost, const Diagnosis& diagnosis, bool show_ways_out);
    Route route_for(std::span<const Push> pushes) const;
    bool note_win_ahead();

    Workspace& workspace_;
    std::uint64_t level_version_ = 0;
    Logbook logbook_;  // It gets the present game when the level changes.
    Game own_;
    Game backward_;
    std::variant<OwnGame, BackwardGame, FollowedPlan, Trial> on_board_;
    // Moves may come from a link or from another mode. While the player only looks at them, the
    // record keeps the game from before.
    struct Visit {
        GameHistory before;
        std::vector<std::string> attempts;
    };
    std::optional<Visit> visit_;
    bool new_best_ = false;

    // The pushes and the pulls at the time when joined_ was worked out.
    std::pair<std::vector<Push>, std::vector<Push>> compared_;
    std::optional<KeptLine> joined_;
    bool just_met_ = false;

    PlainDeadlocks plain_deadlocks_;
    Glide glide_;
    std::optional<BoxRoutes> selection_;
    bool replaying_ = false;
    double replay_clock_ = 0;

    Hints hints_;
    PullHint pull_hint_;
    Optima optima_;
    MapOffer map_offer_;
};

}  // namespace sokoscope
