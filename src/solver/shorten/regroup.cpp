#include "solver/shorten/regroup.h"

#include <algorithm>
#include <optional>

#include "solver/board/move_generator.h"

namespace sokoscope::solver {
namespace {

// Plays pushes, and counts the steps between them.
class Walker {
public:
    Walker(const Maze& maze, Meter& meter)
        : maze_(maze),
          generator_(maze, SearchDirection::forward),
          meter_(meter),
          now_(maze.start()) {
        look_from(maze.start_player());
    }

    const Situation& now() const { return now_; }
    int walked() const { return walked_; }
    int steps_to(BoxMove push) const { return steps_[push.box + maze_.offset(push.side)]; }

    // Makes the push in that situation and returns true, if the push is legal there.
    bool try_on(Situation& situation, BoxMove push) const {
        if (!situation.boxes.has(push.box) || !generator_.can_move(situation, push)) {
            return false;
        }
        meter_.charge(60 + 50 * maze_.word_count());
        situation = generator_.after(situation, push);
        return true;
    }
    void make(BoxMove push) {
        walked_ += steps_to(push);
        try_on(now_, push);
        look_from(push.box);
    }

private:
    void look_from(Cell player) {
        meter_.charge(4 * maze_.cell_count());
        maze_.walk_distances(maze_.just(player), now_.reach, steps_);
    }

    const Maze& maze_;
    MoveGenerator generator_;
    Meter& meter_;
    Situation now_;
    std::vector<int> steps_;
    int walked_ = 0;
};

struct PendingPush {
    BoxMove push;
    // Made early, this push blocked another. It is not tried again until this many pushes are made.
    std::size_t waits_until = 0;
};

// Tries making the push at `early` before all the others. Returns the index of the first push that
// then fails, if any does.
std::optional<std::size_t> first_blocked(const Walker& walker, std::span<const PendingPush> pending,
                                         std::size_t early) {
    Situation situation = walker.now();
    if (!walker.try_on(situation, pending[early].push)) {
        return 0;
    }
    // One push after `early`, the boxes and the player are where the old order had them.
    for (std::size_t place = 0; place < std::min(early + 2, pending.size()); ++place) {
        if (place != early && !walker.try_on(situation, pending[place].push)) {
            return place;
        }
    }
    return std::nullopt;
}

// `made` pushes come before the pending ones.
void bring_nearest_forward(const Walker& walker, std::span<PendingPush> pending, std::size_t made) {
    std::vector<std::pair<int, std::size_t>> nearer;
    for (std::size_t place = 1; place < pending.size(); ++place) {
        const auto [push, waits_until] = pending[place];
        if (waits_until <= made && walker.now().boxes.has(push.box) &&
            walker.steps_to(push) < walker.steps_to(pending[0].push)) {
            nearer.emplace_back(walker.steps_to(push), place);
        }
    }
    std::ranges::sort(nearer);
    for (const auto& [steps, place] : nearer) {
        const std::optional<std::size_t> blocked = first_blocked(walker, pending, place);
        if (!blocked) {
            std::rotate(pending.begin(), pending.begin() + place, pending.begin() + place + 1);
            return;
        }
        // Other pushes may clear the way sooner, so it is tried again halfway there.
        pending[place].waits_until = made + 1 + *blocked / 2;
    }
}

}  // namespace

void regroup(const Maze& maze, std::vector<BoxMove>& pushes, Work budget, Meter& meter) {
    const Work deadline = meter.work() + budget;
    // On a huge level, the walks alone would use up the budget.
    if (constexpr Work work_per_cell = 16;
        work_per_cell * pushes.size() * maze.cell_count() > budget) {
        return;
    }
    Walker before(maze, meter);
    std::vector<PendingPush> order;
    for (const BoxMove push : pushes) {
        before.make(push);
        order.push_back({push});
    }
    Walker after(maze, meter);
    for (std::size_t made = 0; made < order.size(); ++made) {
        if (meter.work() < deadline) {
            meter.charge(2 * (order.size() - made));
            bring_nearest_forward(after, std::span(order).subspan(made), made);
        }
        after.make(order[made].push);
    }
    if (after.walked() < before.walked()) {
        std::ranges::transform(order, pushes.begin(), &PendingPush::push);
    }
}

}  // namespace sokoscope::solver
