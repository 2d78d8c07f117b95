#include "solver/mend/gap.h"

namespace sokoscope::solver {
namespace {

constexpr int gap_per_shove = 2;
constexpr int gap_per_failure = 3;
constexpr int gap_with_no_way = 400;

}  // namespace

Gap::Gap(const Maze& maze, Meter& meter)
    : maze_(maze),
      meter_(meter),
      walls_(maze),
      rows_{std::pmr::vector<Row>(maze.cell_count(), meter.memory()),
            std::pmr::vector<Row>(maze.cell_count(), meter.memory())},
      widened_(meter.memory()) {}

void Gap::measure(Cell partner, Way way) {
    const LoneBoxDistances distances(maze_, walls_, way, maze_.just(partner), meter_);
    Row& gaps = rows_[way][partner];
    gaps.resize(maze_.cell_count());
    for (const Cell cell : maze_.floor() - maze_.just(partner)) {
        const int shoves = distances.from(cell);
        // The one more makes one long way better than two short ones.
        gaps[cell] = shoves == unreachable ? gap_with_no_way : gap_per_shove * shoves + 1;
    }
}

void Gap::add(Couple couple, int amount) {
    for (const Way way : both_ways) {
        row(couple[reverse(way)], way)[couple[way]] += amount;
    }
}

void Gap::widen(Couple couple) {
    widened_.push_back(couple);
    add(couple, gap_per_failure);
}

void Gap::forget() {
    for (const Couple couple : widened_) {
        add(couple, -gap_per_failure);
    }
    widened_.clear();
}

void Gap::settle(std::span<Couple> couples, Couple& changed) {
    for (std::vector<Couple*> pending{&changed}; !pending.empty();) {
        Couple& one = *pending.back();
        const int own = of(one);
        Couple* best = nullptr;
        int best_saving = 0;
        for (Couple& other : own == 0 ? couples.first(0) : couples) {
            const int saving = own + of(other) - of({one.forward, other.backward}) -
                               of({other.forward, one.backward});
            if (saving > best_saving) {
                best_saving = saving;
                best = &other;
            }
        }
        meter_.charge(own == 0 ? 20 : 20 + 5 * couples.size());
        if (best == nullptr) {
            pending.pop_back();
        } else {
            std::swap(one.forward, best->forward);
            pending.push_back(best);
        }
    }
}

}  // namespace sokoscope::solver
