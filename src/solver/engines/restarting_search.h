#pragma once

#include "solver/engines/feature_search.h"
#include "solver/engines/tactics.h"

namespace sokoscope::solver {

// Feature-space searches, one after another, each given more work than the last. A search that
// took a wrong turn early seldom recovers, while a fresh one keeps the deadlocks and the trails.
class RestartingSearch : public Engine {
public:
    RestartingSearch(ThreadContext& context, Strategy strategy, std::uint64_t seed);

    std::string_view name() const override { return strategy_.name; }
    Outcome step() override;
    Path solution() const override { return *context_.trails().solution(); }

private:
    const Tactic& tactic() const {
        return strategy_.tactics[(seed_ + attempt_) % strategy_.tactics.size()];
    }
    void advance();
    void look_for_jam();
    void begin_attempt();
    void begin_main_search();
    bool begin_next_leg();
    void head_for(const Situation& waypoint, Way way, Heuristic& heuristic);
    void make_plan(const Bitboard& targets, std::span<const Cell> players);
    Heuristic heuristic_for(Way way, const Style& style);

    ThreadContext& context_;
    Meter& meter_;
    Strategy strategy_;
    std::uint64_t seed_;
    std::size_t attempt_ = 0;
    bool scouting_ = false;
    Work patience_;
    Work idle_ = 0;  // Spent by the current search since it last got further.
    Work next_check_ = 0;
    std::array<std::optional<Hotspots>, 2> hotspots_;
    std::optional<PackingPlan> plan_;
    std::optional<Situation> waypoint_;
    int least_gap_ = 0;  // In boxes, between the two sides of the relay.
    int idle_legs_ = 0;
    std::optional<DistanceTable> to_waypoint_;
    std::optional<FeatureSearch> search_;
};

}  // namespace sokoscope::solver
