#include "search/search.h"

#include <algorithm>
#include <new>

#include "search/record/recorder.h"
#include "search/sokoban.h"

namespace sokoscope {
namespace {

// This leaves room for one more batch before the numbers for states run out.
constexpr std::uint64_t most_states = 4'000'000'000;
constexpr std::size_t reserve_bytes = std::size_t{16} << 20;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

// How many expansions, layers, rounds or prunes the search has reached.
std::uint64_t progress_towards(const Breakpoint& breakpoint, const Record& record) {
    switch (breakpoint.kind) {
        case Breakpoint::Kind::expansion: return record.now();
        case Breakpoint::Kind::layer: return record.layer_count();
        case Breakpoint::Kind::round: return record.rounds().size();
        case Breakpoint::Kind::prune: break;
    }
    const Counters counters = record.counters();
    return breakpoint.rule ? counters.pruned_by(*breakpoint.rule) : counters.total_pruned();
}

}  // namespace

Search::Search(const Level& level, const SearchOptions& options, const Limits& limits,
               const MakeAuthor& make_author)
    : Record(level, options), limits_(limits.within_this_machine()) {
    const Clock::time_point start = Clock::now();
    author_ = make_author(*recorder_);
    seconds_ = seconds_since(start);
    write_batch(0);
}

std::uint64_t Search::advance(std::uint64_t count, Clock::time_point deadline) {
    const std::uint64_t start = now_;
    const std::uint64_t end = start + std::min(count, unbounded - start);
    seek(end);
    while (now_ < end && status() == Status::running) {
        // A batch ends where a limit or a checkpoint may be due.
        const std::uint64_t batch = recorder_->batch_size;
        write_batch(
            std::min({end, now_ - now_ % batch + batch, limits_.expansions.value_or(unbounded)}));
        if (Clock::now() >= deadline) {
            break;
        }
    }
    return now_ - start;
}

// If the author is not ready for the batch, this only gives it a moment to prepare.
void Search::write_batch(std::uint64_t end) {
    Recorder& record = *recorder_;
    const std::shared_ptr<Sokoban>& game = author_->game;
    const Clock::time_point start = Clock::now();
    try {
        // The first pause comes before any expansion, so that the author can prepare for it.
        record.pause_at = record.next_expanded ? end : 0;
        if (!game || game->prepare()) {
            author_->writing.go_on();
        }
        if (!record.keeps_past()) {
            record.forget_past();
        }
        furthest_bytes_ = record.memory_bytes() + (game ? game->memory_bytes() : 0);
        if (record.history.is_due(furthest())) {
            record.history.add({record.tally, furthest_bytes_});
        }
        if (!reserve_ && furthest_bytes_ > reserve_bytes / 2) {
            reserve_ = std::make_unique_for_overwrite<char[]>(reserve_bytes);
        }
    } catch (const std::bad_alloc&) {
        reserve_.reset();
        record.status = is_verdict(record.status) ? record.status : Status::memory_limit;
    }
    now_ = furthest();
    seconds_ += seconds_since(start);
    check_limits();
}

void Search::check_limits() {
    Recorder& record = *recorder_;
    if (record.status != Status::running) {
        return;
    }
    if (now_ == limits_.expansions) {
        record.status = Status::expansion_limit;
    } else if (now_ % record.batch_size == 0 &&
               (furthest_bytes_ >= limits_.memory_bytes || record.states.size() >= most_states)) {
        record.status = Status::memory_limit;
    } else if (limits_.seconds && seconds_ >= *limits_.seconds) {
        record.status = Status::time_limit;
    }
}

bool Search::run_to(const Breakpoint& breakpoint, Clock::time_point deadline) {
    const bool knows_distance = breakpoint.kind == Breakpoint::Kind::expansion;
    if (knows_distance) {
        seek(breakpoint.count);
    }
    const auto is_there = [&] {
        return status() != Status::running ||
               progress_towards(breakpoint, *this) >= breakpoint.count;
    };
    while (!is_there()) {
        advance(knows_distance ? breakpoint.count - now_ : 1, deadline);
        if (Clock::now() >= deadline) {
            break;
        }
    }
    return is_there();
}

bool Search::run_while(const Breakpoint& breakpoint, const std::function<bool()>& goes_on) {
    while (!run_to(breakpoint, Clock::now() + std::chrono::milliseconds(20))) {
        if (!goes_on()) {
            return false;
        }
    }
    return true;
}

Breakpoint next_layer(const Record& search) {
    if (!search.rounds().empty()) {
        return {Breakpoint::Kind::round, search.rounds().size() + 1};
    }
    if (search.options().algorithm == Algorithm::bfs && search.status() == Status::running) {
        const int depth = search.depth(search.frontier(1).front());
        return Search::at_expansion(search.now() + search.layer(depth).on_frontier);
    }
    return {Breakpoint::Kind::layer, static_cast<std::uint64_t>(search.layer_count()) + 1};
}

Breakpoint next_prune(const Record& search, std::optional<Rule> rule) {
    Breakpoint breakpoint{Breakpoint::Kind::prune, 0, rule};
    breakpoint.count = progress_towards(breakpoint, search) + 1;
    return breakpoint;
}

}  // namespace sokoscope
