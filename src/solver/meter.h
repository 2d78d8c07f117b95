#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <memory_resource>
#include <mutex>

#include "solver/observer.h"
#include "solver/solve.h"

namespace sokoscope::solver {

// Thrown from anywhere inside a search when the search must stop.
struct Halt {
    Status status;
};

// A measure of effort that, unlike time, is the same on every run. One unit is very roughly a
// nanosecond. Engines take turns by work, so a run can be repeated exactly.
//
// Each step of a search reports its own cost with Meter::charge(). The numbers in those calls are
// estimates of that step's running time. Changing one changes when the engines take turns, and so
// changes the counts in tests/published/solver_counts_test.cpp.
using Work = std::uint64_t;

// The work of the two commonest steps, on a board of that many words. Visiting a state takes a
// flood fill and a look-up. Measuring the walks is a breadth-first search of the floor.
constexpr Work work_to_visit(int words) {
    return 100 + 30 * words;
}
constexpr Work work_to_measure_walks(int words) {
    return Work{200} * words;
}

// Every table that grows with a search gets its memory here. An allocation that would pass the
// limit throws Halt.
class MemoryBudget : public std::pmr::memory_resource {
public:
    explicit MemoryBudget(std::size_t limit) : limit_(limit) {}

    std::size_t used() const { return used_; }
    std::size_t peak() const { return peak_; }

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    std::size_t limit_;
    std::atomic<std::size_t> used_ = 0;
    std::atomic<std::size_t> peak_ = 0;
};

class Meter;

// What the threads of one solve() share: the limits, the totals and the best position.
class Supervisor {
public:
    Supervisor(SolveOptions options, Position start);

    // Shared, so that tables can be freed after solve() has returned.
    const std::shared_ptr<MemoryBudget>& memory() const { return memory_; }
    double seconds() const;
    SolveProgress progress();

    // While this is set, every meter throws Halt. It is set when one thread has found the answer.
    void set_finished(bool over) { finished_ = over; }

private:
    friend class Meter;
    static constexpr double seconds_between_reports = 0.1;

    SolveOptions options_;
    Clock::time_point started_ = Clock::now();
    std::shared_ptr<MemoryBudget> memory_;
    double next_report_ = seconds_between_reports;
    std::atomic<bool> finished_ = false;
    std::atomic<std::uint64_t> expansions_ = 0;
    std::mutex mutex_;
    SolveProgress progress_;
    int best_rank_ = 0;
    const Meter* best_try_giver_ = nullptr;
};

// Counts the work of one thread. Every so often, charge() also checks the limits and whether the
// search was cancelled.
class Meter {
public:
    // Only the meter of the thread that called solve() reports progress.
    Meter(Supervisor& supervisor, bool reports)
        : supervisor_(supervisor),
          reports_(reports),
          observer_(reports ? supervisor.options_.observer : nullptr) {}

    void charge(Work work) {
        work_ += work;
        if (work_ >= next_check_) {
            check();
        }
    }
    Work work() const { return work_; }
    std::pmr::memory_resource* memory() const { return supervisor_.memory_.get(); }

    bool leaves_out(std::string_view name) const {
        return std::ranges::count(supervisor_.options_.left_out, name) > 0;
    }
    // Null if nobody is watching.
    Observer* observer() const { return observer_; }

    void count_expansion();
    SolveCounters& counters() { return counters_; }
    // Adds the counters to the supervisor's totals, and resets them.
    void publish();

    void set_engine(std::string_view name) { engine_ = name; }
    // A position of higher rank replaces the best one so far.
    bool would_show(int rank) const { return rank > shown_rank_; }
    void show(int rank, Position position);
    // Replaces the best try if the old one gained less, or came from this same thread.
    void give_best_try(std::size_t gain, std::vector<Push> pushes);

private:
    void check();
    SolveCounters totals() const;

    Supervisor& supervisor_;
    bool reports_;
    Observer* observer_;
    Work work_ = 0;
    Work next_check_ = 0;
    SolveCounters counters_;
    std::string_view engine_ = "preparation";
    int shown_rank_ = 0;
};

}  // namespace sokoscope::solver
