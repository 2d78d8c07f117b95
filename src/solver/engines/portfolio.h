#pragma once

#include <memory>

#include "host/seat.h"
#include "solver/engines/engine.h"

namespace sokoscope::solver {

// The engines of one thread. No search is best on every level, so they take turns.
class Portfolio {
public:
    // Each seat gets different engines. With a metric, they find only optimal solutions.
    Portfolio(ThreadContext& context, std::optional<Metric> metric, Seat seat);

    // The most threads that can be kept busy.
    static int most_threads(const Maze& maze, std::optional<Metric> metric);

    // Runs until there is a verdict, or until it has done that much work.
    Outcome run(Work budget);
    // The engine that ran last.
    const Engine& engine() const { return *members_[current_].engine; }

private:
    // The engines of one group always run on the same thread: see division.h. Only the first group
    // can prove every lost level unsolvable.
    enum Group : std::uint8_t { with_no_seed, approaching, packing, local, inserting, group_count };

    struct Member {
        std::function<std::unique_ptr<Engine>(std::uint64_t seed)> make;
        int share = 1;
        Group group = with_no_seed;
        std::uint64_t seed = 0;
        Work spent = 0;
        // Made on its first turn. An easy level is solved before that.
        std::unique_ptr<Engine> engine;
    };

    template <typename Kind, typename... Arguments>
    void add(int share, Arguments... arguments);
    // The seed is the last argument of such an engine's constructor.
    template <typename Kind, typename... Arguments>
    void add_with_seed(Group group, int share, Arguments... arguments);
    void add_engines_for_any_solution();
    void keep_engines_of(Seat seat);

    ThreadContext& context_;
    std::vector<Member> members_;
    std::size_t current_ = 0;
};

}  // namespace sokoscope::solver
