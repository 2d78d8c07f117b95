#include "solver/mend/gap.h"

namespace sokoscope::solver {

Gap::Gap(const Maze& maze, Meter& meter) : maze_(maze), meter_(meter), walls_(maze) {
    for (auto& by_partner : gaps_.things) {
        for (int cell = 0; cell < maze.cell_count(); ++cell) {
            by_partner.emplace_back(meter.memory());
        }
    }
}

// The first shove counts for more, so that one long way is better than two short ones.
void Gap::measure(Cell partner, Way way) {
    const int never = 200;
    const LoneBoxDistances distances(maze_, walls_, way, maze_.just(partner), meter_);
    auto& gaps = gaps_[way][partner];
    gaps.resize(maze_.cell_count());
    for (const Cell cell : maze_.floor()) {
        const int shoves = distances.from(cell);
        gaps[cell] = shoves == 0 ? 0 : shoves == unreachable ? never : 2 * shoves + 1;
    }
}

int Gap::of(std::span<const Couple> couples) {
    int sum = 0;
    for (const Couple couple : couples) {
        sum += of(couple);
    }
    return sum;
}

void Gap::settle(std::span<Couple> couples, std::size_t which) {
    Couple& one = couples[which];
    const int own = of(one);
    if (own == 0) {
        return;
    }
    meter_.charge(4 * couples.size());
    const std::uint16_t* to_front = to(one[Way::push], Way::pull);
    const std::uint16_t* to_back = to(one[Way::pull], Way::push);
    int best_saving = 0;
    std::size_t best = which;
    for (std::size_t index = 0; index < couples.size(); ++index) {
        const Couple other = couples[index];
        const int saving = own + of(other) - to_front[other[Way::pull]] - to_back[other[Way::push]];
        if (saving > best_saving) {
            best_saving = saving;
            best = index;
        }
    }
    if (best != which) {
        std::swap(one[Way::push], couples[best][Way::push]);
        settle(couples, which);
        settle(couples, best);
    }
}

}  // namespace sokoscope::solver
