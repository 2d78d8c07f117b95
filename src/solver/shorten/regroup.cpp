#include "solver/shorten/regroup.h"

#include <optional>

namespace sokoscope::solver {
namespace {

// Plays pushes, and counts the steps between them.
class Walker {
public:
    Walker(const Maze& maze, Meter& meter) : maze_(maze), meter_(meter), now_(maze.start()) {
        look_from(maze.start_player());
    }

    const Situation& now() const { return now_; }
    int walked() const { return walked_; }
    int steps_to(Shove push) const { return steps_[push.box + maze_.offset(push.side)]; }

    // Changes the situation, unless the push cannot be made.
    bool try_on(Situation& situation, Shove push) const {
        const Cell to = push.box + maze_.travel(Way::push, push.side);
        if (!situation.boxes.has(push.box) || situation.boxes.has(to) ||
            !situation.reach.has(push.box + maze_.offset(push.side))) {
            return false;
        }
        meter_.charge(60 + 50 * maze_.word_count());
        situation = maze_.after(situation, push.box, to, push.side);
        return true;
    }
    void make(Shove push) {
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
    Meter& meter_;
    Situation now_;
    std::vector<int> steps_;
    int walked_ = 0;
};

struct PendingPush {
    Shove push;
    // It blocked another when made early, and is not tried again until this many are made.
    std::size_t waits_until = 0;
};

// The place of the first push that fails if the one at `early` goes before all the others.
std::optional<std::size_t> first_blocked(const Walker& walker, std::span<const PendingPush> pending,
                                         std::size_t early) {
    Situation situation = walker.now();
    if (!walker.try_on(situation, pending[early].push)) {
        return 0;
    }
    // One push later, the player too is where the old order had it.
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

void regroup(const Maze& maze, std::vector<Shove>& pushes, Work budget, Meter& meter) {
    const Work deadline = meter.work() + budget;
    // On a huge level, the walks alone would use up the budget.
    if (Work{16} * pushes.size() * maze.cell_count() > budget) {
        return;
    }
    Walker before(maze, meter);
    std::vector<PendingPush> order;
    for (const Shove push : pushes) {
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
