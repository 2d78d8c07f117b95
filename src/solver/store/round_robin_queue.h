#pragma once

#include <algorithm>
#include <memory_resource>
#include <utility>
#include <vector>

#include "solver/store/state_table.h"

namespace sokoscope::solver {

// A priority queue whose states are divided among lanes. It works in rounds, and each lane gives
// out only one state in a round. Of the lanes that are still waiting, the one with the lowest score
// goes next. Within a lane, the newest of equal states comes first.
//
// After each round come some greedy turns, which simply take the best state of all the lanes.
class RoundRobinQueue {
public:
    RoundRobinQueue(int lanes, std::pmr::memory_resource* memory)
        : lanes_(lanes, memory),
          is_served_(lanes, false, memory),
          waiting_(memory),
          served_(memory) {}

    bool empty() const { return size_ == 0; }

    void push(int lane, int score, StoredStateId state) {
        ++size_;
        add(lanes_[lane], {-score, state});
        if (!is_served_[lane] && lanes_[lane].front().second == state) {
            add(waiting_, {-score, lane});
        }
    }

    StoredStateId pop() {
        --size_;
        while (true) {
            if (waiting_.empty() && greedy_turns_ == 0) {
                greedy_turns_ = served_.size() * percent_of_greedy_turns / 100;
            }
            if (waiting_.empty() || greedy_turns_ > 0) {
                let_served_lanes_wait();
            }
            const auto [score, lane] = take(waiting_);
            if (!is_served_[lane] && !lanes_[lane].empty() && lanes_[lane].front().first == score) {
                greedy_turns_ -= greedy_turns_ > 0 ? 1 : 0;
                is_served_[lane] = true;
                served_.push_back(lane);
                return take(lanes_[lane]).second;
            }
        }
    }

private:
    static constexpr std::size_t percent_of_greedy_turns = 60;  // Of the turns of the last round.

    // A heap gives out its greatest entry, so the scores in it are negated.
    using Heap = std::pmr::vector<std::pair<int, std::uint32_t>>;

    static void add(Heap& heap, Heap::value_type entry) {
        heap.push_back(entry);
        std::ranges::push_heap(heap);
    }

    static Heap::value_type take(Heap& heap) {
        std::ranges::pop_heap(heap);
        const Heap::value_type best = heap.back();
        heap.pop_back();
        return best;
    }

    void let_served_lanes_wait() {
        for (const std::uint32_t lane : served_) {
            is_served_[lane] = false;
            if (!lanes_[lane].empty()) {
                add(waiting_, {lanes_[lane].front().first, lane});
            }
        }
        served_.clear();
    }

    std::pmr::vector<Heap> lanes_;
    std::pmr::vector<bool> is_served_;
    Heap waiting_;  // A lane is entered again each time that its best score improves.
    std::pmr::vector<std::uint32_t> served_;
    std::size_t size_ = 0;
    std::size_t greedy_turns_ = 0;
};

}  // namespace sokoscope::solver
