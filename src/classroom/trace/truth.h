#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "classroom/assignment.h"
#include "core/replay.h"
#include "graph/state_graph.h"
#include "limits/limits.h"
#include "solver/solve.h"

namespace sokoscope {

// The time and the memory for judging one student.
class Allowance {
public:
    Allowance(const Limits& limits, std::stop_token stop)
        : limits_(limits), stop_(std::move(stop)) {}

    void start_again() { began_ = Clock::now(); }
    // Why the judging must stop, if it must.
    std::optional<Status> halt() const;
    const Limits& limits() const { return limits_; }
    // One hard position must leave time for the others.
    SolveOptions for_one_question(Aim aim) const;

private:
    Limits limits_;
    std::stop_token stop_;
    Clock::time_point began_ = Clock::now();
};

// What is true of a level: which positions can be won, and at what cost. Every charge against a
// search rests on it. A small level is explored whole, once for all students. On a large one, the
// solver is asked about one position at a time. It refers to the allowance.
class Truth {
public:
    static constexpr int doomed = StateGraph::doomed;

    Truth(const Level& level, const Assignment& assignment, const Allowance& allowance);
    Truth(const Truth&) = delete;
    Truth& operator=(const Truth&) = delete;

    const Level& level() const { return asked_.level(); }
    const Allowance& allowance() const { return allowance_; }
    bool is_whole();

    // These give nothing if a limit came first.
    std::optional<bool> can_win(const Position& position);
    std::optional<int> distance(const Position& position);
    // The distance is at least this. It takes no search.
    int least_distance(const Position& position);
    // A short one, to show.
    std::optional<Replay> win_from(const Position& position);

private:
    Metric metric_;
    const Allowance& allowance_;
    std::optional<StateGraph> graph_;  // Once it has been tried.
    StateSpace asked_;
    StateSpace asked_to_win_;  // By pushes, since walking never changes that answer.
    DeadlockDetector detector_;
    std::unique_ptr<Heuristic> matching_;
    std::vector<std::optional<bool>> wins_;
    std::vector<std::optional<int>> distances_;
};

}  // namespace sokoscope
