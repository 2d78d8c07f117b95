#pragma once

#include <cstdint>
#include <optional>

#include "host/job.h"
#include "journal/journal.h"
#include "search/counters.h"

namespace sokoscope {

// The solver's counters in the form of a watched search's.
Counters counters_of(const SolveCounters& counts);

// The strong solver at work in the background, and its journal so far.
//
// A worker cannot be paused. So when it is far ahead of its viewer it is ended, and before the
// viewer catches up it is started again. It then takes exactly the same course.
class SolverFeed {
public:
    SolverFeed(Level level, Aim aim, const Limits& limits);

    // Fetches the news, and keeps the solver ahead of this many expansions.
    void update(std::uint64_t wanted);

    const Level& level() const { return level_; }
    Aim aim() const { return aim_; }
    // It always has a page.
    const journal::Journal& journal() const { return journal_; }
    bool working() const { return job_.pending(); }
    // Whether the journal has all its pages up to that expansion.
    bool has_passed(std::uint64_t expanded) const {
        return journal_.result || journal_.expanded() > expanded;
    }

    // This expansion keeps its page. Set it before the first update.
    std::optional<std::uint64_t> bookmark;

private:
    struct Solve;

    void take(journal::Journal news);

    Level level_;
    Aim aim_;
    Limits limits_;
    journal::Journal journal_;
    Job<Solve> job_;
};

}  // namespace sokoscope
