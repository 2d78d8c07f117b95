// What surrounds the expansions: slices, limits and the way back in time.

#include "search/engine.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "host/machine.h"

namespace sokoscope {
namespace {

// Leaves room for one more batch before state numbers run out.
constexpr std::uint64_t most_states = 4'000'000'000;

// About as many expansions as fit in a fraction of a millisecond. It follows from the level alone,
// so a search meets its memory limit at the same expansion however it is sliced.
std::uint64_t batch_size_for(const Level& level, const SearchOptions& options,
                             const DeadlockDetector& rules) {
    constexpr std::uint64_t largest = 256;
    const bool by_pushes = options.metric == Metric::pushes;
    if (!by_pushes && !rules.looks_at_other_boxes() && !uses_estimate(options.algorithm)) {
        return largest;
    }
    const std::uint64_t cells_looked_at =
        level.board.floor_cells().size() * (by_pushes ? level.start.boxes.size() + 1 : 1);
    return std::clamp<std::uint64_t>(8192 / cells_looked_at, 1, largest);
}

Limits within_this_machine(Limits limits) {
    limits.memory_bytes = std::min(limits.memory_bytes, physical_memory_bytes() / 4 * 3);
    return limits;
}

}  // namespace

Engine::Engine(const Level& searched, const SearchOptions& chosen, const Limits& allowed)
    : level(searched),
      options(chosen),
      limits(within_this_machine(allowed)),
      rules(level.board, options.rules),
      store(level, options.metric),
      tree(options.algorithm == Algorithm::bfs ? static_cast<Tree&>(breadth_first_tree)
                                               : logged_tree),
      batch_size(batch_size_for(level, options, rules)),
      history(batch_size, level.board.cell_count()),
      steps_(level.board, options.order),
      region_(level.board) {
    if (options.algorithm != Algorithm::bfs) {
        ranked_frontier.emplace(level, options.algorithm, store, logged_tree);
    }
    tally.pushes_refused.resize(level.board.cell_count());
    tally.pushes_kept.resize(level.board.cell_count());
    for (const Cell box : level.start.boxes) {
        tally.pushes_kept[box] = 1;
    }
    history.add({0, memory_held(), tally});

    if (is_solved(level.board, level.start)) {
        goal = 0;
        furthest_status = Status::solved;
    } else if (limits.expansions == 0U) {
        furthest_status = Status::expansion_limit;
    }
}

void Engine::run(std::uint64_t count, Clock::time_point deadline) {
    Clock::time_point now = Clock::now();
    while (count > 0 && status() == Status::running) {
        // A batch is all in the past or all new, and it ends where a limit or a checkpoint is due.
        const bool is_new_work = !is_in_the_past();
        const std::uint64_t start = tree.expanded();
        const std::uint64_t bound = is_new_work ? limits.expansions.value_or(UINT64_MAX) : furthest;
        const std::uint64_t end =
            start + std::min({count, batch_size - start % batch_size, bound - start});
        while (tree.expanded() < end && status() == Status::running) {
            expand_next();
        }
        count -= tree.expanded() - start;

        const Clock::time_point before = std::exchange(now, Clock::now());
        if (is_new_work) {
            seconds += std::chrono::duration<double>(now - before).count();
            if (history.is_due(furthest)) {
                history.add({furthest, memory_held(), tally});
            }
            check_limits();
        }
        if (now >= deadline) {
            break;
        }
    }
}

void Engine::check_limits() {
    if (furthest_status != Status::running) {
        return;
    }
    if (furthest == limits.expansions) {
        furthest_status = Status::expansion_limit;
    } else if (furthest % batch_size == 0 &&
               (memory_held() >= limits.memory_bytes || store.size() >= most_states)) {
        furthest_status = Status::memory_limit;
    } else if (limits.seconds && seconds >= *limits.seconds) {
        furthest_status = Status::time_limit;
    }
}

void Engine::seek(std::uint64_t expansion) {
    const Checkpoint& checkpoint = history.latest_until(expansion);
    if (tree.expanded() < checkpoint.expansion || tree.expanded() > expansion) {
        tree.wind_to(checkpoint.expansion);
        tally = checkpoint.tally;
    }
    while (tree.expanded() < expansion) {
        expand_next();
    }
}

std::size_t Engine::memory_held() const {
    return store.memory_bytes() + tree.memory_bytes() + rules.memory_bytes() +
           history.memory_bytes() + (ranked_frontier ? ranked_frontier->memory_bytes() : 0);
}

// For a past expansion, on the line between the checkpoints around it.
std::size_t Engine::memory_bytes() const {
    if (!is_in_the_past()) {
        return memory_held();
    }
    const Checkpoint& before = history.latest_until(tree.expanded());
    const Checkpoint* const after = history.first_after(tree.expanded());
    const double share =
        static_cast<double>(tree.expanded() - before.expansion) /
        static_cast<double>((after ? after->expansion : furthest) - before.expansion);
    return static_cast<std::size_t>(
        std::lerp(before.memory_bytes, after ? after->memory_bytes : memory_held(), share));
}

}  // namespace sokoscope
