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
            if (waiting_.empty()) {
                begin_round();
            }
            if (const std::uint32_t lane = take(waiting_); !is_served_[lane]) {
                is_served_[lane] = true;
                served_.push_back(lane);
                return take(lanes_[lane]);
            }
        }
    }

private:
    // A heap gives out its greatest entry, so the scores in it are negated.
    using Heap = std::pmr::vector<std::pair<int, std::uint32_t>>;

    static void add(Heap& heap, Heap::value_type entry) {
        heap.push_back(entry);
        std::ranges::push_heap(heap);
    }

    static std::uint32_t take(Heap& heap) {
        std::ranges::pop_heap(heap);
        const std::uint32_t best = heap.back().second;
        heap.pop_back();
        return best;
    }

    void begin_round() {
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
};

}  // namespace sokoscope::solver
