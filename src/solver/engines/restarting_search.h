#pragma once

#include "solver/engines/feature_search.h"
#include "solver/engines/tactics.h"

namespace sokoscope::solver {

// Runs feature-space searches one after another, and gives each more work than the last. A search
// that took a wrong turn early seldom recovers. A new one still profits from the deadlock patterns
// and the transposition table.
class RestartingSearch : public Engine {
public:
    RestartingSearch(ThreadContext& context, Strategy strategy, std::uint64_t seed);

    std::string_view name() const override { return strategy_.name; }
    EngineKind kind() const override { return EngineKind::feature_space; }
    Outcome step() override;
    Path solution() const override { return *context_.transpositions().solution(); }

private:
    const Tactic& tactic() const {
        return strategy_.tactics[(seed_ + attempt_) % strategy_.tactics.size()];
    }
    void advance();
    void look_for_jam();
    void begin_attempt();
    void begin_main_search();
    bool continue_relay();
    void head_for(const Situation& waypoint, SearchDirection direction, Heuristic& heuristic);
    void make_plan(const Bitboard& targets, std::span<const Cell> players);
    Heuristic heuristic_for(SearchDirection direction, const Evaluation& evaluation);

    ThreadContext& context_;
    Meter& meter_;
    Strategy strategy_;
    std::uint64_t seed_;
    std::size_t attempt_ = 0;
    bool scouting_ = false;
    Work patience_;  // A search is given up after this much work without progress.
    Work idle_ = 0;  // Spent by the current search since it last got further.
    Work next_check_ = 0;
    ByDirection<std::optional<Hotspots>> hotspots_;
    std::optional<PackingPlan> plan_;
    std::optional<Situation> waypoint_;
    int least_difference_ =
        0;  // The fewest boxes by which the two sides of the relay have differed.
    int idle_handovers_ = 0;
    std::optional<DistanceTable> to_waypoint_;
    std::optional<FeatureSearch> search_;
};

}  // namespace sokoscope::solver
