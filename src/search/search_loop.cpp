// The search, from top to bottom. BFS, DFS, greedy search and A* are all this one loop: they differ
// in their frontier, and in the few traits that algorithms/ lists.
//
// Two things are not in the textbook. `record` takes notes for the screen, and at a `co_await` the
// loop may pause while a frame is drawn. Neither changes its course.

#include "search/author.h"
#include "search/frontier.h"
#include "search/judge.h"
#include "search/record/recorder.h"
#include "search/successors.h"

namespace sokoscope {
namespace {

struct SearchLoop final : Author {
    explicit SearchLoop(Recorder& target) : recorder(target), judge(target) {
        recorder.frontier = traits_of(recorder.options.algorithm).make_frontier(recorder);
    }

    // Told that the frontier is a queue, the compiler makes BFS a little faster.
    Pausable write() override {
        auto* const queue = dynamic_cast<Queue*>(recorder.frontier.get());
        return queue != nullptr ? search(recorder, *queue) : search(recorder, *recorder.frontier);
    }
    Pausable search(Recorder& record, auto& frontier);
    std::size_t memory_bytes() const override { return judge.memory_bytes(); }

    Recorder& recorder;
    Judge judge;
};

Pausable SearchLoop::search(Recorder& record, auto& frontier) {
    const SearchOptions options = record.options;
    const AlgorithmTraits algorithm = traits_of(options.algorithm);
    StateStore& visited = record.states;
    Successors successors(record.level, options, visited);

    // 1. The start is visited, as state 0, and is the whole frontier.
    if (judge.is_goal(visited[0])) {
        co_return record.solved(0);
    }
    while (!judge.work_out_h(0)) {
        co_await Pause{};
    }
    frontier.add(0);

    while (!frontier.empty()) {
        // 2. Take the next state off the frontier. A* tests for the goal here.
        if (algorithm.goal_test == GoalTest::on_taking && judge.is_goal(visited[frontier.next()])) {
            co_return record.solved(frontier.next());
        }
        co_await record.turn();
        const StateId id = frontier.take();
        const State state = visited[id];
        record.expanding(id);

        // 3. Make each move that is not blocked.
        for (const Move& move : successors.of(state)) {
            if (record.has_long_expansions) {
                co_await Pause{};
            }

            // 4. Prune it if a rule proves that the game is lost.
            if (const std::optional<Rule> rule = judge.deadlock(state, move)) {
                record.pruned(move, *rule);
                continue;
            }

            // 5. Skip it if its state was visited before. A* keeps the shorter of the two paths.
            const State next = visited.after(state, move);
            if (!options.keep_duplicates && visited.contains(next)) {
                if (algorithm.keeps_shorter_paths && record.is_shorter_path_to(next)) {
                    frontier.add(record.rerouted(next));
                } else {
                    record.duplicate();
                }
                continue;
            }

            // 6. Otherwise the state is visited from now on, and joins the frontier.
            const StateId child = visited.add(next);
            record.stored(move);
            while (!judge.work_out_h(child)) {
                co_await Pause{};
            }
            frontier.add(child);

            // 7. The others test for the goal here.
            if (algorithm.goal_test == GoalTest::on_storing && judge.wins(move, next)) {
                co_return record.solved(child);
            }
        }
        record.expanded();
    }

    // 8. Every state within reach has been expanded or proved lost.
    record.end(Status::unsolvable);
}

}  // namespace

std::unique_ptr<Author> make_search_loop(Recorder& record) {
    return std::make_unique<SearchLoop>(record);
}

}  // namespace sokoscope
