#include "model/compare/race.h"

#include <algorithm>

#include "model/compare/lineup.h"

namespace sokoscope {

Race::Race(const Limits& limits) : limits_(limits), lineup_{rule_ladder({})} {
    // A race runs faster than one search alone, since nobody follows its single steps.
    pace.set_per_frame(100);
}

void Race::load(const Level& level) {
    level_ = level;
    restart();
}

void Race::reset() {
    running_ = false;
    restart();
}

void Race::set_lineup(Lineup lineup) {
    if (lineup.size() >= fewest_lanes && lineup.size() <= most_lanes) {
        lineup_ = std::move(lineup);
        running_ = running_ || ended();
        restart();
    }
}

void Race::set_entrants(std::vector<SearchOptions> entrants) {
    set_lineup({std::move(entrants), lineup_.has_solver});
}

void Race::add_entrant() {
    std::vector<SearchOptions> more = entrants();
    more.push_back(entrants().back());
    more.back().algorithm = next_after(more.back().algorithm);
    set_entrants(std::move(more));
}

void Race::remove_entrant(std::size_t lane) {
    Lineup fewer = lineup_;
    if (lane == fewer.searches.size()) {
        fewer.has_solver = false;
    } else {
        fewer.searches.erase(fewer.searches.begin() + static_cast<std::ptrdiff_t>(lane));
    }
    set_lineup(std::move(fewer));
}

void Race::restart() {
    lanes_.clear();
    solver_.reset();
    budget_ = furthest_ = 0;
    destination_.reset();
    if (!level_) {
        return;
    }
    Limits share = limits_;
    share.memory_bytes /= lineup_.size();
    for (const SearchOptions& options : entrants()) {
        lanes_.push_back({Search(*level_, options, share)});
    }
    if (lineup_.has_solver) {
        solver_.emplace(*level_, Aim::any, share);
    }
    renew_boards();
}

void Race::update(const Tick& tick) {
    if (solver_) {
        solver_->update(destination_.value_or(budget_));
    }
    if (!running_) {
        return;
    }
    const std::ptrdiff_t were_running = count_running();
    advance_to(destination_ ? *destination_ : budget_ + pace.allowance(tick.seconds, budget_),
               tick.deadline);
    constexpr double seconds_per_board = 0.16;
    boards_age_ += tick.seconds;
    if (ended() || budget_ == destination_) {
        set_running(false);
    } else if (boards_age_ >= seconds_per_board || count_running() < were_running) {
        renew_boards();
    }
}

// A stride is a few expansions. The budget grows once every lane has finished a stride, and the
// strides get longer as long as they are quick.
void Race::advance_to(std::uint64_t budget, Clock::time_point deadline) {
    constexpr auto quick = std::chrono::microseconds(300);
    if (solver_ && !solver_->has_passed(budget)) {
        budget = solver_->journal().expanded();  // The others wait for its news.
    }
    for (std::uint64_t stride = 1; budget_ < budget && !ended();) {
        const Clock::time_point start = Clock::now();
        const Breakpoint end = Search::at_expansion(budget_ + std::min(stride, budget - budget_));
        // A single expansion may be too long for a frame, but a quick stride is not.
        const Clock::time_point patience =
            stride == 1 ? std::max(deadline, start + 20 * quick) : Search::no_deadline;
        const bool all_arrived = std::ranges::all_of(
            lanes_, [&](Lane& lane) { return lane.search.run_to(end, patience); });
        for (Lane& lane : lanes_) {
            if (all_arrived) {
                budget_ = std::max(budget_, lane.search.now());
            } else {
                lane.search.seek(budget_);
            }
        }
        if (all_arrived && solver_) {
            budget_ = std::max(budget_, std::min(end.count, solver_->journal().expanded()));
        }
        const Clock::time_point now = Clock::now();
        if (now >= deadline) {
            return;
        }
        stride *= now - start < quick ? 2 : 1;
    }
}

void Race::set_running(bool running) {
    running_ = running && !ended();
    destination_.reset();
    renew_boards();
}

void Race::step() {
    const std::uint64_t next = budget_ + 1;
    advance_to(next, Clock::now());
    run_to(ended() ? budget_ : next);
}

void Race::run_to(std::uint64_t budget) {
    furthest_ = furthest();
    budget_ = std::min(budget, furthest_);
    for (Lane& lane : lanes_) {
        lane.search.seek(budget_);
    }
    set_running(budget_ < budget);
    if (running_) {
        destination_ = budget;
    }
}

std::uint64_t Race::furthest() const {
    return std::max(furthest_, budget_);
}

bool Race::solver_runs() const {
    return solver_ && (!solver()->result || budget_ < solver()->expanded());
}

std::ptrdiff_t Race::count_running() const {
    return (solver_runs() ? 1 : 0) + std::ranges::count_if(lanes_, [](const Lane& lane) {
               return lane.search.status() == Status::running;
           });
}

Race::Standing Race::standing_of(std::size_t lane) const {
    if (lane < lanes_.size()) {
        const Record& search = lanes_[lane].search;
        return {search.status(), search.counters(), search.solution()};
    }
    const SolveCounters& counts =
        solver()->pages[solver()->page_of_expansion(budget_)].totals.counters;
    Standing standing{.counters = counters_of(counts)};
    if (!solver_runs()) {
        const SolveResult& result = *solver()->result;
        standing.status = result.status;
        standing.counters.memory_bytes = result.peak_memory_bytes;
        if (result.status == Status::solved) {
            standing.solution = replay(*level_, result.route);
        }
    }
    return standing;
}

std::optional<int> Race::place_of(std::size_t lane) const {
    const auto time_of = [&](std::size_t each) -> std::optional<std::uint64_t> {
        if (each < lanes_.size()) {
            const Record& search = lanes_[each].search;
            return is_verdict(search.status()) ? std::optional(search.furthest()) : std::nullopt;
        }
        return !solver_runs() && is_verdict(solver()->result->status)
                   ? std::optional(solver()->expanded())
                   : std::nullopt;
    };
    if (!time_of(lane)) {
        return std::nullopt;
    }
    int place = 1;
    for (std::size_t rival = 0; rival < lineup_.size(); ++rival) {
        place += time_of(rival) && time_of(rival) < time_of(lane) ? 1 : 0;
    }
    return place;
}

void Race::renew_boards() {
    if (solver_) {
        solver_page_ = solver()->whole_page(solver()->page_of_expansion(budget_));
    }
    boards_age_ = 0;
    for (auto& [search, shown] : lanes_) {
        shown = search.latest();
    }
}

}  // namespace sokoscope
