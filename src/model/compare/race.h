#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/compare/lineup.h"
#include "model/solver/solver_feed.h"
#include "model/tick.h"
#include "model/watch/pace.h"
#include "search/search.h"

namespace sokoscope {

// Several searches of one level, side by side. At every moment they have all been allowed the same
// number of expansions. Each has an equal share of the memory.
class Race {
public:
    static constexpr std::size_t fewest_lanes = 2;
    static constexpr std::size_t most_lanes = 6;

    struct Lane {
        Search search;
        // The goal, or a state that was expanded lately. It changes slowly enough for the eye to
        // follow.
        StateId shown = 0;
    };

    // How one entrant stands, whether it is a watched search or the strong solver.
    struct Standing {
        Status status = Status::running;
        Counters counters;
        std::optional<Replay> solution;
    };

    // Starts with the rule ladder, and with no lanes until there is a level.
    explicit Race(const Limits& limits = {});

    // These start a new race. The last four do nothing if the number of lanes would be wrong.
    void load(const Level& level);
    void reset();
    void set_lineup(Lineup lineup);
    void set_entrants(std::vector<SearchOptions> entrants);  // The solver stays, if it is there.
    void add_entrant();  // Adds a copy of the last one, with the next algorithm.
    void remove_entrant(std::size_t lane);

    void update(const Tick& tick);
    void set_running(bool running);
    void step();
    void step_back() { run_to(budget_ - 1); }
    // Runs as fast as it can, over as many frames as it takes. It can also go back in time.
    void run_to(std::uint64_t budget);

    const Lineup& lineup() const { return lineup_; }
    std::string label_of(std::size_t lane) const { return entrant_label(lineup_, lane); }
    Standing standing_of(std::size_t lane) const;
    // These two leave out the solver.
    const std::vector<SearchOptions>& entrants() const { return lineup_.searches; }
    const std::vector<Lane>& lanes() const { return lanes_; }
    // Null unless it takes part. Its page is renewed as the other lanes' boards are.
    const journal::Journal* solver() const { return solver_ ? &solver_->journal() : nullptr; }
    const journal::Page& solver_page() const { return solver_page_; }

    std::uint64_t budget() const { return budget_; }  // The expansions allowed so far.
    std::uint64_t furthest() const;
    bool running() const { return running_; }
    bool heading_for_budget() const { return destination_.has_value(); }
    bool ended() const { return count_running() == 0; }

    // Places count from 1, and go by the expansions that a verdict took. Equal searches share a
    // place.
    std::optional<int> place_of(std::size_t lane) const;

    Pace pace;

private:
    std::ptrdiff_t count_running() const;
    bool solver_runs() const;
    void restart();
    void advance_to(std::uint64_t budget, Clock::time_point deadline);
    void renew_boards();

    Limits limits_;
    std::optional<Level> level_;
    Lineup lineup_;
    std::vector<Lane> lanes_;
    std::optional<SolverFeed> solver_;
    journal::Page solver_page_;
    std::uint64_t budget_ = 0;
    std::uint64_t furthest_ = 0;  // Before the last journey in time.
    bool running_ = false;
    std::optional<std::uint64_t> destination_;
    double boards_age_ = 0;
};

}  // namespace sokoscope
