#pragma once

#include <memory>

#include "solver/engines/engine.h"

namespace sokoscope::solver {

// The engines of one thread. No search is best on every level, so they take turns.
class Portfolio {
public:
    // Each thread gets different engines. With a metric, they find only optimal solutions.
    Portfolio(ThreadContext& context, std::optional<Metric> metric, int thread, int threads);

    // The most threads that can be kept busy.
    static int most_threads(const Maze& maze, std::optional<Metric> metric);

    // Runs until there is a verdict, or until it has done that much work.
    Outcome run(Work budget);
    // The engine that ran last.
    const Engine& engine() const { return *members_[current_].engine; }

private:
    struct Member {
        std::function<std::unique_ptr<Engine>()> make;
        int share = 1;
        Work spent = 0;
        // Made on its first turn. An easy level is solved before that.
        std::unique_ptr<Engine> engine;
    };

    template <typename Kind, typename... Arguments>
    void add(int share, Arguments... arguments);
    void add_engines_for_any_solution(int thread, int threads);

    ThreadContext& context_;
    std::vector<Member> members_;
    std::size_t current_ = 0;
};

}  // namespace sokoscope::solver
