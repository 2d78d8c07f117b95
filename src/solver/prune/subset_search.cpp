#include "solver/prune/subset_search.h"

#include "solver/prune/frozen.h"
#include "solver/prune/pi_corral.h"

namespace sokoscope::solver {

SubsetSearch::SubsetSearch(const MoveGenerator& generator, Relaxation relax, Patterns& patterns,
                           Meter& meter)
    : generator_(generator),
      maze_(generator.maze()),
      relax_(std::move(relax)),
      patterns_(patterns),
      meter_(meter),
      wins_(meter.memory()),
      states_(maze_, StateTable::Holds::any_boxes, meter),
      parents_(meter.memory()),
      heap_(meter.memory()) {}

SubsetSearch::Finding SubsetSearch::examine(const Situation& situation, std::size_t most_states) {
    if (is_won(situation)) {
        return Finding::won;
    }
    if (patterns_.match(situation)) {
        return Finding::dead;
    }
    const Finding finding = search(situation, most_states);
    if (finding == Finding::dead) {
        // With a box fewer, a proof should not need many more states than this one did.
        constexpr std::size_t extra_states = 20;
        learn(situation, std::min(most_states, 2 * states_.size() + extra_states));
    }
    return finding;
}

bool SubsetSearch::is_won(const Situation& situation) {
    return situation.boxes.within(generator_.targets()) ||
           wins_.get(hash_of(situation.boxes.words(), situation.reach.first())) != 0;
}

SubsetSearch::Finding SubsetSearch::search(const Situation& root, std::size_t most_states) {
    states_.clear();
    states_.insert(root);
    parents_.assign(1, no_state);
    heap_.assign(1, {0, 0});
    while (!heap_.empty()) {
        if (states_.size() > most_states) {
            return Finding::unknown;
        }
        std::ranges::pop_heap(heap_);
        StoredStateId id = heap_.back().second;
        heap_.pop_back();
        if (wins_next(id)) {
            for (; id != no_state; id = parents_[id]) {
                const StoredState state = states_[id];
                wins_.set(hash_of(state.boxes.words(), state.player), 1);
            }
            return Finding::won;
        }
    }
    return Finding::dead;
}

// Returns true if a successor wins. Otherwise queues them all. Those with few boxes and much
// reachable floor will be searched first.
bool SubsetSearch::wins_next(StoredStateId id) {
    const StoredState state = states_[id];
    const Situation situation = maze_.situation(state.boxes, state.player);
    const Bitboard urgent = urgent_boxes(generator_, situation, meter_);
    for (const Side side : all_sides) {
        for (const Cell box : generator_.movable(situation, side) & urgent) {
            meter_.charge(50 + 50 * maze_.word_count());
            Situation next = generator_.after(situation, {box, side});
            if (patterns_.match_at(next, box + generator_.travel(side)) ||
                !frozen_part(generator_, next, meter_).boxes.within(generator_.targets())) {
                continue;
            }
            relax_(next);
            if (is_won(next)) {
                return true;
            }
            if (const auto [child, is_new] = states_.insert(next); is_new) {
                parents_.push_back(id);
                constexpr int cells_worth_a_box = 7;
                heap_.emplace_back(next.reach.count() - cells_worth_a_box * next.boxes.count(),
                                   child);
                std::ranges::push_heap(heap_);
            }
        }
    }
    return false;
}

void SubsetSearch::learn(Situation dead, std::size_t most_states) {
    for (const Cell box : Bitboard(dead.boxes)) {
        Situation fewer = dead;
        fewer.boxes.remove(box);
        maze_.flood(fewer.reach, maze_.floor() - fewer.boxes);
        if (!is_won(fewer) && search(fewer, most_states) == Finding::dead) {
            dead = fewer;
        }
    }
    patterns_.add(dead);
    if (Observer* observer = meter_.observer()) {
        observer->learns(generator_.direction(), dead);
    }
}

}  // namespace sokoscope::solver
