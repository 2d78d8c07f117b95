#include "solver/meter.h"

#include <utility>

namespace sokoscope::solver {
namespace {

SolveCounters sum_of(SolveCounters total, const SolveCounters& own) {
    total.expanded += own.expanded;
    total.visited += own.visited - 1;
    total.duplicates += own.duplicates;
    total.pruned_by_freeze += own.pruned_by_freeze;
    total.pruned_by_matching += own.pruned_by_matching;
    total.pruned_by_corral += own.pruned_by_corral;
    return total;
}

}  // namespace

void* MemoryBudget::do_allocate(std::size_t bytes, std::size_t alignment) {
    const std::size_t total = used_ += bytes;
    if (total > limit_) {
        used_ -= bytes;
        throw Halt{Status::memory_limit};
    }
    for (std::size_t peak = peak_; peak < total && !peak_.compare_exchange_weak(peak, total);) {
    }
    return std::pmr::new_delete_resource()->allocate(bytes, alignment);
}

void MemoryBudget::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    used_ -= bytes;
    std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
}

Supervisor::Supervisor(SolveOptions options, Position start)
    : options_(std::move(options)),
      memory_(std::make_shared<MemoryBudget>(options_.limits.memory_bytes)),
      progress_{.best = std::move(start)} {}

double Supervisor::seconds() const {
    return std::chrono::duration<double>(Clock::now() - started_).count();
}

SolveProgress Supervisor::progress() {
    const std::scoped_lock lock(mutex_);
    progress_.seconds = seconds();
    progress_.memory_bytes = memory_->used();
    return progress_;
}

void Meter::count_expansion() {
    const auto& limit = supervisor_.options_.limits.expansions;
    if (limit && supervisor_.expansions_++ >= *limit) {
        throw Halt{Status::expansion_limit};
    }
    if (observer_ != nullptr) {
        observer_->expands(totals(), work_);
    }
    ++counters_.expanded;
}

SolveCounters Meter::totals() const {
    const std::scoped_lock lock(supervisor_.mutex_);
    return sum_of(supervisor_.progress_.counters, counters_);
}

void Meter::publish() {
    const std::scoped_lock lock(supervisor_.mutex_);
    SolveCounters& total = supervisor_.progress_.counters;
    total = sum_of(total, std::exchange(counters_, {}));
    if (supervisor_.best_rank_ == 0) {
        supervisor_.progress_.engine = engine_;
    }
}

void Meter::show(int rank, Position position) {
    shown_rank_ = rank;
    const std::scoped_lock lock(supervisor_.mutex_);
    if (rank > supervisor_.best_rank_) {
        supervisor_.best_rank_ = rank;
        supervisor_.progress_.best = std::move(position);
        supervisor_.progress_.engine = engine_;
    }
}

void Meter::give_best_try(std::size_t gain, std::vector<Push> pushes) {
    const std::scoped_lock lock(supervisor_.mutex_);
    if (std::cmp_greater(gain, supervisor_.progress_.best_try_gain) ||
        supervisor_.best_try_giver_ == this) {
        supervisor_.progress_.best_try_gain = static_cast<int>(gain);
        supervisor_.best_try_giver_ = this;
        supervisor_.progress_.best_try = std::move(pushes);
    }
}

void Meter::check() {
    constexpr Work between_checks = 200'000;

    next_check_ = work_ + between_checks;
    publish();

    const SolveOptions& options = supervisor_.options_;
    const double seconds = supervisor_.seconds();
    if (reports_ && options.on_progress && seconds >= supervisor_.next_report_) {
        supervisor_.next_report_ = seconds + Supervisor::seconds_between_reports;
        options.on_progress(supervisor_.progress());
    }
    if (options.stop.stop_requested() || supervisor_.finished_) {
        throw Halt{Status::cancelled};
    }
    if (options.limits.seconds && seconds >= *options.limits.seconds) {
        throw Halt{Status::time_limit};
    }
}

}  // namespace sokoscope::solver
