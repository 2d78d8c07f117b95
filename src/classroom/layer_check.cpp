#include "classroom/layer_check.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "classroom/trace/state_space.h"
#include "deadlock/detector.h"
#include "search/search.h"

namespace sokoscope {
namespace {

// False if a limit came first. The layers above `depth` must be complete already.
bool complete_layer(Search& search, int depth, const std::function<void(int)>& on_progress) {
    const auto run_to = [&](const Breakpoint& breakpoint) {
        do {
            on_progress(depth);
        } while (!search.run_to(breakpoint, Clock::now() + std::chrono::milliseconds(50)));
    };
    if (search.options().algorithm != Algorithm::bfs) {
        // The others may add to any layer until they end.
        run_to(Search::at_expansion(Search::unbounded));
        return is_verdict(search.status());
    }
    const auto is_complete = [&] {
        return depth == 0 || is_verdict(search.status()) ||
               search.layer(depth - 1).on_frontier == 0;
    };
    if (!is_complete()) {
        run_to(next_layer(search));
    }
    return is_complete();
}

// A search that leaves the start unmarked stores it again the first time that it comes back to it.
// The copy's successors are all duplicates, so it adds one state to one layer and no more.
class StartCopy {
public:
    bool lies_at(const Search& search, int depth) {
        const std::uint64_t expanded = search.counters().expanded;
        while (!depth_ && looked_at_ < expanded) {
            const Explanation expansion = search.explain(++looked_at_);
            if (std::ranges::any_of(expansion.successors,
                                    [](const Successor& next) { return next.state == 0U; })) {
                depth_ = search.depth(expansion.state) + 1;
            }
        }
        return depth_ == depth;
    }

private:
    std::uint64_t looked_at_ = 0;
    std::optional<int> depth_;
};

// No watched search has an unsound rule, so this is a BFS of its own.
LayerCheck check_with_false_rule(const Level& level, const SearchVariant& variant,
                                 std::span<const std::uint64_t> claimed, const Limits& limits) {
    const Clock::time_point began = Clock::now();
    const SearchOptions& options = variant.options;
    StateSpace space(level, options.metric);
    DeadlockDetector detector(level.board, options.rules);
    std::vector<bool> visited{true};
    std::vector<StateId> layer{0};
    bool is_solved = space.is_solved(0);
    const auto expand = [&](StateId state) {
        std::vector<StateSpace::Edge> edges = space.edges_from(state);
        std::ranges::stable_sort(edges, {}, [&](const StateSpace::Edge& edge) {
            return std::ranges::find(options.order, edge.direction);
        });
        visited.resize(space.size());
        for (const StateSpace::Edge& edge : edges) {
            const Position next = space.position(edge.to);
            const bool is_pruned = edge.pushed_to && (variant.false_rule->catches(
                                                          level.board, next, *edge.pushed_to) ||
                                                      detector.check_push(next, *edge.pushed_to));
            if (!is_solved && !is_pruned && !visited[edge.to]) {
                visited[edge.to] = true;
                layer.push_back(edge.to);
                is_solved = space.is_solved(edge.to);
            }
        }
    };
    for (int depth = 0; depth < std::ssize(claimed); ++depth) {
        if (layer.size() != claimed[depth]) {
            return {LayerCheck::Outcome::differs, depth, layer.size()};
        }
        for (const StateId state : std::exchange(layer, {})) {
            if (limits.seconds &&
                std::chrono::duration<double>(Clock::now() - began).count() > *limits.seconds) {
                return {.outcome = LayerCheck::Outcome::cut_short,
                        .depth = depth,
                        .status = Status::time_limit};
            }
            expand(state);
        }
    }
    return {};
}

}  // namespace

LayerCheck check_layers(const Level& level, const SearchVariant& variant,
                        std::span<const std::uint64_t> claimed, const Limits& limits,
                        const std::function<void(int)>& on_progress) {
    if (variant.false_rule != nullptr) {
        return check_with_false_rule(level, variant, claimed, limits);
    }
    Search search(level, variant.options, limits);
    StartCopy start_copy;
    for (int depth = 0; depth < static_cast<int>(claimed.size()); ++depth) {
        if (!complete_layer(search, depth, on_progress)) {
            return {.outcome = LayerCheck::Outcome::cut_short,
                    .depth = depth,
                    .status = search.status()};
        }
        std::uint64_t states = depth < search.layer_count() ? search.layer(depth).states : 0;
        if (variant.start_unmarked && start_copy.lies_at(search, depth)) {
            ++states;
        }
        if (states != claimed[depth]) {
            LayerCheck check{LayerCheck::Outcome::differs, depth, states};
            if (const std::optional<StateId> goal = search.goal()) {
                check.goal_depth = search.depth(*goal);
            }
            return check;
        }
    }
    return {};
}

}  // namespace sokoscope
