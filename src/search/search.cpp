// Running a Search, and what it says of itself as a whole.

#include "search/search.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "search/engine.h"

namespace sokoscope {
namespace {

// How far the search has come, in what the breakpoint counts.
std::uint64_t progress_towards(const Breakpoint& breakpoint, const Engine& engine) {
    const auto& pruned = engine.tally.pruned;
    switch (breakpoint.kind) {
        case Breakpoint::Kind::expansion: return engine.tree.expanded();
        case Breakpoint::Kind::layer: return engine.tree.layer_count();
        case Breakpoint::Kind::prune: break;
    }
    return breakpoint.rule ? pruned[index_of(*breakpoint.rule)]
                           : std::accumulate(pruned.begin(), pruned.end(), std::uint64_t{0});
}

}  // namespace

Search::Search(const Level& level, const SearchOptions& options, const Limits& limits)
    : engine_(std::make_unique<Engine>(level, options, limits)) {}

Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

const Level& Search::level() const {
    return engine_->level;
}

const SearchOptions& Search::options() const {
    return engine_->options;
}

RuleSet Search::active_rules() const {
    return engine_->rules.rules();
}

std::vector<Cell> Search::dead_cells() const {
    return engine_->rules.dead_cells();
}

std::uint64_t Search::advance(std::uint64_t count, Clock::time_point deadline) {
    const std::uint64_t before = engine_->tree.expanded();
    engine_->run(count, deadline);
    return engine_->tree.expanded() - before;
}

bool Search::run_to(const Breakpoint& breakpoint, Clock::time_point deadline) {
    const bool knows_distance = breakpoint.kind == Breakpoint::Kind::expansion;
    if (knows_distance) {
        seek(breakpoint.count);
    }
    const auto is_there = [&] {
        return status() != Status::running ||
               progress_towards(breakpoint, *engine_) >= breakpoint.count;
    };
    while (!is_there()) {
        advance(knows_distance ? breakpoint.count - furthest() : 1, deadline);
        if (Clock::now() >= deadline) {
            break;
        }
    }
    return is_there();
}

Breakpoint Search::next_layer() const {
    const Tree& tree = engine_->tree;
    if (options().algorithm == Algorithm::bfs && tree.expanded() < tree.visited()) {
        return at_expansion(tree.expanded() + layer(depth(tree.expanded())).on_frontier);
    }
    return {Breakpoint::Kind::layer, static_cast<std::uint64_t>(layer_count()) + 1};
}

Breakpoint Search::next_prune(std::optional<Rule> rule) const {
    Breakpoint breakpoint{Breakpoint::Kind::prune, 0, rule};
    breakpoint.count = progress_towards(breakpoint, *engine_) + 1;
    return breakpoint;
}

Breakpoint Search::at_expansion(std::uint64_t expansion) {
    return {Breakpoint::Kind::expansion, expansion};
}

void Search::seek(std::uint64_t expansion) {
    engine_->seek(std::min(expansion, furthest()));
}

std::uint64_t Search::furthest() const {
    return engine_->furthest;
}

Status Search::status() const {
    return engine_->status();
}

Status Search::furthest_status() const {
    return engine_->furthest_status;
}

double Search::seconds() const {
    return engine_->seconds;
}

std::optional<StateId> Search::goal() const {
    return status() == Status::solved ? engine_->goal : std::nullopt;
}

std::optional<Replay> Search::solution() const {
    if (!goal()) {
        return std::nullopt;
    }
    if (!engine_->solution) {
        Replay played = replay(level(), route(*goal()));
        if (!played.solved) {
            throw std::logic_error("the search found a route that does not solve the level");
        }
        engine_->solution = std::move(played);
    }
    return engine_->solution;
}

std::uint64_t Search::quick_stride() const {
    // Until the checkpoints are first thinned, the whole search is a few hundred small batches.
    const std::uint64_t spacing = engine_->history.spacing();
    return spacing > engine_->batch_size ? spacing : 1;
}

Counters Search::counters() const {
    const Tree& tree = engine_->tree;
    return {.expanded = tree.expanded(),
            .generated = engine_->tally.generated,
            .visited = tree.visited(),
            .frontier = tree.visited() - tree.expanded(),
            .duplicates = engine_->tally.duplicates,
            .pruned = engine_->tally.pruned,
            .depth = depth(last_expanded().value_or(0)),
            .memory_bytes = engine_->memory_bytes()};
}

std::vector<Sample> Search::samples(int most) const {
    const Tree& tree = engine_->tree;
    const std::uint64_t count = std::min<std::uint64_t>(std::max(most, 0), tree.expanded() + 1);
    std::vector<Sample> points;
    for (std::uint64_t index = 0; index < count; ++index) {
        const std::uint64_t expansion =
            count == 1 ? tree.expanded() : tree.expanded() * index / (count - 1);
        points.push_back({expansion, tree.visited_after(expansion)});
    }
    return points;
}

int Search::layer_count() const {
    return engine_->tree.layer_count();
}

Layer Search::layer(int depth) const {
    return engine_->tree.layer(depth);
}

std::vector<std::uint64_t> Search::layers() const {
    std::vector<std::uint64_t> sizes(layer_count());
    for (int depth = 0; depth < std::ssize(sizes); ++depth) {
        sizes[depth] = layer(depth).states;
    }
    return sizes;
}

const CellCounts& Search::pushes_refused() const {
    return engine_->tally.pushes_refused;
}

const CellCounts& Search::pushes_kept() const {
    return engine_->tally.pushes_kept;
}

std::optional<StateId> Search::last_expanded() const {
    const Tree& tree = engine_->tree;
    return tree.expanded() == 0 ? std::nullopt : std::optional(tree.state_of(tree.expanded()));
}

}  // namespace sokoscope
