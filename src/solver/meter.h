#pragma once

#include <atomic>
#include <memory>
#include <memory_resource>
#include <mutex>

#include "solver/solve.h"

namespace sokoscope::solver {

// Thrown from the depths of a search when it must stop.
struct Halt {
    Status status;
};

// Effort, counted the same on every run. One unit is very roughly a nanosecond.
using Work = std::uint64_t;

// The source of all memory that grows with a search. It throws Halt rather than pass its limit.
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

    // While set, every meter halts: another thread has the answer.
    void set_finished(bool over) { finished_ = over; }

private:
    friend class Meter;

    SolveOptions options_;
    Clock::time_point started_ = Clock::now();
    std::shared_ptr<MemoryBudget> memory_;
    double next_report_ = 0.1;
    std::atomic<bool> finished_ = false;
    std::atomic<std::uint64_t> expansions_ = 0;
    std::mutex mutex_;
    SolveProgress progress_;
    int best_rank_ = 0;
    std::size_t lead_gain_ = 0;
    const Meter* lead_giver_ = nullptr;
};

// One thread's account of its work. Charging it is what notices limits and cancellation.
class Meter {
public:
    // Only the meter of the thread that called solve() reports progress.
    Meter(Supervisor& supervisor, bool reports) : supervisor_(supervisor), reports_(reports) {}

    void charge(Work work) {
        work_ += work;
        if (work_ >= next_check_) {
            check();
        }
    }
    Work work() const { return work_; }
    std::pmr::memory_resource* memory() const { return supervisor_.memory_.get(); }

    void count_expansion();
    SolveCounters& counters() { return counters_; }
    // Adds the counters to the supervisor's totals and starts them afresh.
    void publish();

    void set_engine(std::string_view name) { engine_ = name; }
    // A position of higher rank replaces the best one so far.
    bool would_show(int rank) const { return rank > shown_rank_; }
    void show(int rank, Position position);
    // It replaces a lead that gains less, or this thread's own.
    void give_lead(std::size_t gain, std::vector<Push> pushes);

private:
    void check();

    Supervisor& supervisor_;
    bool reports_;
    Work work_ = 0;
    Work next_check_ = 0;
    SolveCounters counters_;
    std::string_view engine_ = "preparation";
    int shown_rank_ = 0;
};

}  // namespace sokoscope::solver
