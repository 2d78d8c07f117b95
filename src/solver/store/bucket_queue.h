#pragma once

#include <cstdint>
#include <map>
#include <memory_resource>
#include <utility>
#include <vector>

namespace sokoscope::solver {

// A priority queue for many values with few different keys: lowest key first, and of those the
// newest, which makes a search dive.
template <typename Key, typename Value>
class BucketQueue {
public:
    explicit BucketQueue(std::pmr::memory_resource* memory) : buckets_(memory) {}

    bool empty() const { return buckets_.empty(); }
    void push(Key key, Value value) { buckets_[key].push_back(value); }

    std::pair<Key, Value> pop() {
        auto& [key, values] = *buckets_.begin();
        const std::pair<Key, Value> first{key, values.back()};
        values.pop_back();
        if (values.empty()) {
            buckets_.erase(buckets_.begin());
        }
        return first;
    }

private:
    std::pmr::map<Key, std::pmr::vector<Value>> buckets_;
};

}  // namespace sokoscope::solver
