#include "solver/prune/corral_search.h"

#include "solver/prune/frozen.h"
#include "solver/prune/pi_corral.h"

namespace sokoscope::solver {

CorralSearch::CorralSearch(const Course& course, Patterns& patterns, Meter& meter)
    : course_(course),
      maze_(course.maze()),
      patterns_(patterns),
      meter_(meter),
      memos_(1024, meter.memory()),
      states_(maze_, StateTable::Holds::any_boxes, meter),
      parents_(meter.memory()),
      heap_(meter.memory()) {}

CorralSearch::Memo& CorralSearch::memo_of(const CellSet& boxes, Cell cell) {
    constexpr std::size_t most_memos = 1 << 20;
    if (memos_written_ > memos_.size() / 2 && memos_.size() < most_memos) {
        // Whichever half a hash now falls into, its memo is there.
        const auto half = std::ssize(memos_);
        memos_.resize(2 * half);
        std::copy_n(memos_.begin(), half, memos_.begin() + half);
    }
    const std::uint64_t hash = hash_of(boxes.words(), cell);
    Memo& memo = memos_[hash & (memos_.size() - 1)];
    if (memo.check != hash >> 32) {
        memo = {static_cast<std::uint32_t>(hash >> 32), 0};
        ++memos_written_;
    }
    return memo;
}

bool CorralSearch::is_known_to_open(const Situation& situation) {
    return situation.boxes.within(course_.targets()) ||
           memo_of(situation.boxes, situation.reach.first()).meetings == known_to_open;
}

// The boxes round an area, and those that lean on them.
CellSet CorralSearch::fence_of(const CellSet& area, const CellSet& boxes) const {
    return maze_.widened(maze_.widened(area) & boxes) & boxes;
}

bool CorralSearch::finds_deadlock(const Situation& situation) {
    const Cell player = situation.reach.first();
    const CellSet out_of_reach = maze_.floor() - situation.reach;
    const CellSet shut = out_of_reach - situation.boxes;
    // First each corral alone, then those that share their fences together.
    for (const CellSet* joined : {&shut, &out_of_reach}) {
        for (CellSet rest = shut; !rest.empty();) {
            meter_.charge(50 + 25 * maze_.word_count());
            const CellSet area = maze_.region_of(rest.first(), *joined) & shut;
            rest = rest - area;
            if (is_dead(fence_of(area, situation.boxes), area.first(), player)) {
                return true;
            }
        }
    }
    return false;
}

bool CorralSearch::is_dead(const CellSet& fence, Cell inside, Cell player) {
    constexpr std::size_t first_effort = 20;
    constexpr std::size_t growth = 2;
    if (fence.within(course_.targets())) {
        return false;
    }
    // The complement keeps this key apart from those that name the player's cell.
    const auto key = static_cast<Cell>(~inside);
    Memo& memo = memo_of(fence, key);
    if (memo.meetings == known_to_open) {
        return false;
    }
    const std::uint32_t meetings = ++memo.meetings;
    const bool is_power_of_four = std::has_single_bit(meetings) && (meetings & 0x55555555) != 0;
    if (!is_power_of_four || meetings == 4) {
        return false;
    }
    const Situation alone = maze_.situation(fence, player);
    const std::size_t effort = first_effort + growth * meetings;
    if (!patterns_.match(alone)) {
        const Finding finding = search(alone, effort);
        if (finding == Finding::opens) {
            memo_of(fence, key).meetings = known_to_open;
        }
        if (finding != Finding::dead) {
            return false;
        }
        learn(alone, std::min(effort, 2 * states_.size() + first_effort));
    }
    memo_of(fence, key).meetings = 0;
    return true;
}

CorralSearch::Finding CorralSearch::search(const Situation& root, std::size_t most_states) {
    if (is_known_to_open(root)) {
        return Finding::opens;
    }
    states_.clear();
    states_.insert(root);
    parents_.assign(1, no_state);
    heap_.assign(1, {0, 0});
    while (!heap_.empty()) {
        if (states_.size() > most_states) {
            return Finding::unknown;
        }
        std::ranges::pop_heap(heap_);
        StateId id = heap_.back().second;
        heap_.pop_back();
        if (expand(id)) {
            for (; id != no_state; id = parents_[id]) {
                const State state = states_[id];
                memo_of(state.boxes, state.player).meetings = known_to_open;
            }
            return Finding::opens;
        }
    }
    return Finding::dead;
}

// Whether one shove opens the corral.
bool CorralSearch::expand(StateId id) {
    const State state = states_[id];
    const Situation situation = maze_.situation(state.boxes, state.player);
    const CellSet urgent = urgent_boxes(course_, situation, meter_);
    for (const Side side : all_sides) {
        for (const Cell box : course_.shovable(situation, side) & urgent) {
            meter_.charge(50 + 50 * maze_.word_count());
            Situation next = course_.after(situation, {box, side});
            if (patterns_.match_at(next, box + course_.travel(side)) ||
                !frozen_part(course_, next, meter_).boxes.within(course_.targets())) {
                continue;
            }
            const CellSet shut = maze_.floor() - next.boxes - next.reach;
            if (const CellSet fence = fence_of(shut, next.boxes); fence != next.boxes) {
                next.boxes = fence;
                maze_.flood(next.reach, maze_.floor() - fence);
            }
            if (is_known_to_open(next)) {
                return true;
            }
            if (const auto [child, is_new] = states_.insert(next); is_new) {
                parents_.push_back(id);
                heap_.emplace_back(-(8 * next.boxes.count() + shut.count()), child);
                std::ranges::push_heap(heap_);
            }
        }
    }
    return false;
}

void CorralSearch::learn(Situation dead, std::size_t most_states) {
    for (const Cell box : CellSet(dead.boxes)) {
        Situation fewer = dead;
        fewer.boxes.remove(box);
        maze_.flood(fewer.reach, maze_.floor() - fewer.boxes);
        if (search(fewer, most_states) == Finding::dead) {
            dead = fewer;
        }
    }
    patterns_.add(dead);
}

}  // namespace sokoscope::solver
