#pragma once

#include <cstdint>
#include <optional>
#include <vector>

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

    // Starts with the rule ladder, and with no lanes until there is a level.
    explicit Race(const Limits& limits = {});

    // These start a new race. The last three do nothing if the number of lanes would be wrong.
    void load(const Level& level);
    void reset();
    void set_entrants(std::vector<SearchOptions> entrants);
    void add_entrant();  // Adds a copy of the last one, with the next algorithm.
    void remove_entrant(std::size_t lane);

    void update(const Tick& tick);
    void set_running(bool running);
    void step();
    // Runs as fast as it can, over as many frames as it takes. It can also go back in time.
    void run_to(std::uint64_t budget);

    const std::vector<SearchOptions>& entrants() const { return entrants_; }
    const std::vector<Lane>& lanes() const { return lanes_; }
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
    void restart();
    void advance_to(std::uint64_t budget, Clock::time_point deadline);
    void renew_boards();

    Limits limits_;
    std::optional<Level> level_;
    std::vector<SearchOptions> entrants_;
    std::vector<Lane> lanes_;
    std::uint64_t budget_ = 0;
    bool running_ = false;
    std::optional<std::uint64_t> destination_;
    double boards_age_ = 0;
};

}  // namespace sokoscope
