#pragma once

#include <cstdint>
#include <map>
#include <memory_resource>
#include <vector>

namespace sokoscope::solver {

// A priority queue for many values with few different keys. The lowest key comes out first. Among
// equal keys the newest value comes first, which makes a search go deep.
template <typename Key, typename Value>
class BucketQueue {
public:
    explicit BucketQueue(std::pmr::memory_resource* memory) : buckets_(memory) {}

    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }
    Key least_key() const { return buckets_.begin()->first; }

    void push(Key key, Value value) {
        buckets_[key].push_back(value);
        ++size_;
    }

    Value pop() {
        auto& values = buckets_.begin()->second;
        const Value first = values.back();
        --size_;
        values.pop_back();
        if (values.empty()) {
            buckets_.erase(buckets_.begin());
        }
        return first;
    }

private:
    std::pmr::map<Key, std::pmr::vector<Value>> buckets_;
    std::size_t size_ = 0;
};

}  // namespace sokoscope::solver
