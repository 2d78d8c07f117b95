#include "search/frontier.h"

#include <algorithm>
#include <deque>
#include <functional>
#include <queue>

#include "search/record/recorder.h"

namespace sokoscope {
namespace {

// The successors of one state go on top, with the first of them uppermost, as in a recursive DFS.
class Stack final : public Line {
public:
    void add(StateId state) override { states_.insert(states_.begin() + siblings_++, state); }
    StateId take() override {
        siblings_ = 0;
        return Line::take();
    }

private:
    int siblings_ = 0;
};

// A state that is added again leaves a stale entry behind, which is dropped on coming to the top.
class Heap final : public Frontier {
public:
    explicit Heap(const Recorder& record) : record_(record) {}

    void add(StateId state) override {
        entries_.push_back({record_.priority_of(state), state});
        std::push_heap(entries_.begin(), entries_.end(), std::greater{});
    }
    bool empty() const override { return entries_.empty(); }
    StateId next() const override { return entries_.front().state; }
    StateId take() override {
        const StateId state = next();
        do {
            std::pop_heap(entries_.begin(), entries_.end(), std::greater{});
            entries_.pop_back();
        } while (!empty() && is_stale(0));
        return state;
    }

    // Walks down the heap, always to the best entry whose parent has been passed.
    std::vector<StateId> first(std::size_t most) const override {
        const auto is_worse = [&](std::size_t one, std::size_t other) {
            return entries_[one] > entries_[other];
        };
        std::priority_queue places(is_worse, std::vector<std::size_t>());
        if (!empty()) {
            places.push(0);
        }
        std::vector<StateId> chosen;
        while (chosen.size() < most && !places.empty()) {
            const std::size_t place = places.top();
            places.pop();
            if (!is_stale(place)) {
                chosen.push_back(entries_[place].state);
            }
            for (const std::size_t child : {2 * place + 1, 2 * place + 2}) {
                if (child < entries_.size()) {
                    places.push(child);
                }
            }
        }
        return chosen;
    }
    std::vector<StateId> sample(std::size_t stride) const override {
        std::vector<StateId> chosen;
        for (std::size_t place = 0; place < entries_.size(); place += stride) {
            if (!is_stale(place)) {
                chosen.push_back(entries_[place].state);
            }
        }
        return chosen;
    }
    std::size_t memory_bytes() const override { return entries_.size() * sizeof(RankedState); }

private:
    bool is_stale(std::size_t place) const {
        return entries_[place].priority != record_.priority_of(entries_[place].state);
    }

    const Recorder& record_;
    std::deque<RankedState> entries_;
};

}  // namespace

std::unique_ptr<Frontier> make_queue(const Recorder& /*record*/) {
    return std::make_unique<Queue>();
}

std::unique_ptr<Frontier> make_stack(const Recorder& /*record*/) {
    return std::make_unique<Stack>();
}

std::unique_ptr<Frontier> make_heap(const Recorder& record) {
    return std::make_unique<Heap>(record);
}

}  // namespace sokoscope
