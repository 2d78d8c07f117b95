#include "model/compare/race.h"

#include <algorithm>

#include "model/compare/ladder.h"

namespace sokoscope {

Race::Race(const Limits& limits) : limits_(limits), entrants_(rule_ladder({})) {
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

void Race::set_entrants(std::vector<SearchOptions> entrants) {
    if (entrants.size() >= fewest_lanes && entrants.size() <= most_lanes) {
        entrants_ = std::move(entrants);
        running_ = running_ || ended();
        restart();
    }
}

void Race::add_entrant() {
    std::vector<SearchOptions> more = entrants_;
    more.push_back(entrants_.back());
    more.back().algorithm = next_after(more.back().algorithm);
    set_entrants(std::move(more));
}

void Race::remove_entrant(std::size_t lane) {
    std::vector<SearchOptions> fewer = entrants_;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(lane));
    set_entrants(std::move(fewer));
}

void Race::restart() {
    lanes_.clear();
    budget_ = 0;
    destination_.reset();
    if (!level_) {
        return;
    }
    Limits share = limits_;
    share.memory_bytes /= entrants_.size();
    for (const SearchOptions& options : entrants_) {
        lanes_.push_back({Search(*level_, options, share)});
    }
}

void Race::update(const Tick& tick) {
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
    budget_ = std::min(budget, furthest());
    for (Lane& lane : lanes_) {
        lane.search.seek(budget_);
    }
    set_running(budget_ < budget);
    if (running_) {
        destination_ = budget;
    }
}

std::uint64_t Race::furthest() const {
    std::uint64_t most = 0;
    for (const Lane& lane : lanes_) {
        most = std::max(most, lane.search.furthest());
    }
    return most;
}

std::ptrdiff_t Race::count_running() const {
    return std::ranges::count_if(
        lanes_, [](const Lane& lane) { return lane.search.status() == Status::running; });
}

std::optional<int> Race::place_of(std::size_t lane) const {
    const Record& search = lanes_[lane].search;
    if (!is_verdict(search.status())) {
        return std::nullopt;
    }
    return 1 + static_cast<int>(std::ranges::count_if(lanes_, [&](const Lane& rival) {
               return is_verdict(rival.search.status()) &&
                      rival.search.furthest() < search.furthest();
           }));
}

void Race::renew_boards() {
    boards_age_ = 0;
    for (auto& [search, shown] : lanes_) {
        shown = search.goal().value_or(search.last_expanded().value_or(0));
    }
}

}  // namespace sokoscope
