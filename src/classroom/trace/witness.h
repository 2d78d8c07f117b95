#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "deadlock/detector.h"
#include "graph/state_space.h"
#include "limits/limits.h"

namespace sokoscope {

// Finds the wins that a charge against a student's search must rest on. Where it finds none in
// time, there is no charge. It refers to the level.
class Witness {
public:
    Witness(const Level& level, Metric metric, const Limits& limits, std::stop_token stop);

    // True only with proof.
    bool can_win(const Position& position);
    // A short one, to show.
    std::optional<Replay> win_from(const Position& position);
    // A shortest one by the metric.
    std::optional<Replay> best_win_from(const Position& position);

    // Why the judging must stop, if it must.
    std::optional<Status> halt() const;
    // How many questions a limit left open.
    std::size_t open_questions() const { return open_questions_; }
    void leave_open(std::size_t questions) { open_questions_ += questions; }
    const Limits& limits() const { return limits_; }

private:
    Limits limits_for_a_question() const;

    const Level& level_;
    Metric metric_;
    Limits limits_;
    std::stop_token stop_;
    Clock::time_point began_ = Clock::now();
    DeadlockDetector detector_;
    StateSpace asked_;  // By pushes, since walking never changes the answer.
    std::vector<std::optional<bool>> answers_;
    std::size_t open_questions_ = 0;
};

}  // namespace sokoscope
