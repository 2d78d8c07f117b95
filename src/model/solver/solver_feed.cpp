#include "model/solver/solver_feed.h"

#include <algorithm>
#include <utility>

#include "core/plain.h"
#include "journal/write.h"

namespace sokoscope {

Counters counters_of(const SolveCounters& counts) {
    Counters counters{.expanded = counts.expanded,
                      .generated = counts.generated(),
                      .visited = counts.visited,
                      .frontier = counts.frontier(),
                      .duplicates = counts.duplicates};
    counters.pruned[index_of(Rule::freeze)] = counts.pruned_by_freeze;
    counters.pruned[index_of(Rule::matching)] = counts.pruned_by_matching;
    counters.pruned[index_of(Rule::corral)] = counts.pruned_by_corral;
    return counters;
}

struct SolverFeed::Solve {
    using Progress = journal::Journal;

    Level level;
    Aim aim;
    Limits limits;
    std::optional<std::uint64_t> bookmark;

    journal::Journal run(const std::stop_token& stop, const Reporter<Progress>& report) const {
        return journal::solve_and_write(level, {.aim = aim, .limits = limits, .stop = stop},
                                        bookmark, report);
    }
    static journal::Journal out_of_memory() { return {.result = {{Status::memory_limit}}}; }
};

SolverFeed::SolverFeed(Level level, Aim aim, const Limits& limits)
    : level_(std::move(level)), aim_(aim), limits_(limits) {
    journal_.pages.emplace_back().best[0] = {level_.start};
}

void SolverFeed::update(std::uint64_t wanted) {
    try {
        if (auto whole = job_.take()) {
            take(std::move(*whole));
        } else if (auto news = job_.take_progress()) {
            take(std::move(*news));
        }
    } catch (const JobFailure&) {
        take({.result = {{Status::cancelled}}});
        throw;
    }
    if (journal_.result) {
        return;
    }
    constexpr std::uint64_t least_wanted = 10'000;
    const std::uint64_t lead = journal_.expanded() / std::max(wanted, least_wanted);
    if (working() && lead >= 4) {
        job_.cancel();
    } else if (!working() && lead < 2) {
        job_.start({level_, aim_, limits_, bookmark});
    }
}

// After a new start, the news is old for a while.
void SolverFeed::take(journal::Journal news) {
    if (!news.pages.empty() && news.pages.back().number >= journal_.pages.back().number) {
        journal_ = std::move(news);
    } else if (news.result) {
        journal_.result = std::move(news.result);
    }
}

}  // namespace sokoscope
