#include "solver/local_search/pair_costs.h"

namespace sokoscope::solver {
namespace {

constexpr int cost_per_push = 2;
// Every pair that is apart costs this much extra. So one box that is two pushes from its partner
// scores better than two boxes that are one push from theirs.
constexpr int cost_of_being_apart = 1;
constexpr int cost_per_failure = 3;
constexpr int cost_if_unreachable = 400;

}  // namespace

PairCosts::PairCosts(const Maze& maze, Meter& meter)
    : maze_(maze),
      meter_(meter),
      walls_(maze),
      rows_{std::pmr::vector<Row>(maze.cell_count(), meter.memory()),
            std::pmr::vector<Row>(maze.cell_count(), meter.memory())},
      penalised_(meter.memory()) {}

void PairCosts::measure(Cell partner, SearchDirection direction) {
    const LoneBoxDistances distances(maze_, walls_, direction, maze_.just(partner), meter_);
    Row& costs = rows_[direction][partner];
    costs.resize(maze_.cell_count());
    for (const Cell cell : maze_.floor() - maze_.just(partner)) {
        const int pushes = distances.from(cell);
        costs[cell] = pushes == unreachable ? cost_if_unreachable
                                            : cost_per_push * pushes + cost_of_being_apart;
    }
}

void PairCosts::add(BoxPair pair, int amount) {
    for (const SearchDirection direction : both_directions) {
        row(pair[reverse(direction)], direction)[pair[direction]] += amount;
    }
}

void PairCosts::penalise(BoxPair pair) {
    penalised_.push_back(pair);
    add(pair, cost_per_failure);
}

void PairCosts::forget_penalties() {
    for (const BoxPair pair : penalised_) {
        add(pair, -cost_per_failure);
    }
    penalised_.clear();
}

void PairCosts::swap_partners(std::span<BoxPair> pairs, BoxPair& changed) {
    for (std::vector<BoxPair*> pending{&changed}; !pending.empty();) {
        BoxPair& one = *pending.back();
        const int own = of(one);
        meter_.charge(own == 0 ? 20 : 20 + 5 * pairs.size());
        if (own == 0) {
            pending.pop_back();
            continue;
        }
        BoxPair* best = nullptr;
        int best_saving = 0;
        for (BoxPair& other : pairs) {
            const int saving = own + of(other) - of({one.forward, other.backward}) -
                               of({other.forward, one.backward});
            if (saving > best_saving) {
                best_saving = saving;
                best = &other;
            }
        }
        if (best == nullptr) {
            pending.pop_back();
        } else {
            std::swap(one.forward, best->forward);
            pending.push_back(best);
        }
    }
}

}  // namespace sokoscope::solver
