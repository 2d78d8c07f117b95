#include "classroom/layer_check.h"

#include <algorithm>

#include "classroom/trace/truth.h"
#include "graph/state_graph.h"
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
        run_to(Search::at_end());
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

// No watched search has an unsound rule, so this reads the layers of a graph instead.
LayerCheck check_with_false_rule(const Level& level, const SearchVariant& variant,
                                 std::span<const std::uint64_t> claimed, const Limits& limits) {
    const Allowance allowance(limits, {});
    const ShouldStop is_late = [&] { return allowance.halt().has_value(); };
    const SearchOptions& options = variant.options;
    StateGraph graph{StateSpace(level, options.metric, {}, options.order)};
    Pruning pruning(level.board, options.rules, [&](const Position& after, Cell box) {
        return variant.false_rule->catches(level.board, after, box);
    });
    for (int depth = 0; depth < std::ssize(claimed); ++depth) {
        const std::size_t first = depth == 0 ? 0 : graph.states.size();
        if (depth > 0 && graph.goals.empty() && !graph.is_whole &&
            !graph.add_layer(pruning, is_late) && !graph.is_whole) {
            return {.outcome = LayerCheck::Outcome::cut_short,
                    .depth = depth - 1,
                    .status = Status::time_limit};
        }
        // BFS stores nothing after its first goal.
        const std::size_t end = graph.goals.empty() ? graph.states.size() : graph.goals.front() + 1;
        if (const std::size_t states = end - std::min(first, end); states != claimed[depth]) {
            return {LayerCheck::Outcome::differs, depth, states};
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
