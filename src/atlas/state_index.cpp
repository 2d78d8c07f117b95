#include "atlas/state_index.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

namespace sokoscope {
namespace {

constexpr LayoutId no_layout = UINT32_MAX;

// The slot that holds these boxes, or the free one where they belong.
std::size_t slot_for(const StateIndex& index, const Packing::Word* boxes) {
    const std::size_t words = index.words_per_layout;
    const std::size_t mask = index.slots.size() - 1;
    std::size_t at = hash_of_words({boxes, words}) & mask;
    while (index.slots[at] != no_layout &&
           !std::equal(boxes, boxes + words, index.layouts.data() + index.slots[at] * words,
                       std::equal_to{})) {
        at = (at + 1) & mask;
    }
    return at;
}

}  // namespace

StateIndex index_of_states(const StateStore& store, MapId count) {
    StateIndex index{.words_per_layout = store.packing().words()};
    for (MapId state = 0; state < count; ++state) {
        const LayoutId layout = store[state].layout;
        if (layout >= index.first_entry.size()) {
            index.first_entry.resize(layout + 1);
        }
        ++index.first_entry[layout];
    }
    const std::size_t layout_count = index.first_entry.size();
    index.first_entry.push_back(0);
    index.first_entry.shrink_to_fit();
    std::partial_sum(index.first_entry.begin(), index.first_entry.end(), index.first_entry.begin());

    // Each layout's count has become the end of its entries, and is counted down to their start.
    index.entries.resize(count);
    for (MapId state = 0; state < count; ++state) {
        index.entries[--index.first_entry[store[state].layout]] = {store[state].player, state};
    }
    index.entry_of.resize(count);
    index.layouts.reserve(layout_count * index.words_per_layout);
    index.slots.assign(std::bit_ceil(layout_count * 3 / 2 + 1), no_layout);
    for (LayoutId layout = 0; layout < layout_count; ++layout) {
        const Packing::Word* const boxes = store.boxes_of(layout).words;
        index.layouts.insert(index.layouts.end(), boxes, boxes + index.words_per_layout);
        index.slots[slot_for(index, boxes)] = layout;
        std::ranges::sort(index.entries.begin() + index.first_entry[layout],
                          index.entries.begin() + index.first_entry[layout + 1], {},
                          &StateIndex::Entry::player);
    }
    for (std::uint32_t entry = 0; entry < count; ++entry) {
        index.entry_of[index.entries[entry].state] = entry;
    }
    return index;
}

std::span<const StateIndex::Entry> StateIndex::with_boxes(const Packing::Word* boxes) const {
    const LayoutId layout = slots[slot_for(*this, boxes)];
    if (layout == no_layout) {
        return {};
    }
    return {entries.begin() + first_entry[layout], entries.begin() + first_entry[layout + 1]};
}

const Packing::Word* StateIndex::boxes_of(MapId state) const {
    const auto next = std::ranges::upper_bound(first_entry, entry_of[state]);
    return layouts.data() + (next - first_entry.begin() - 1) * words_per_layout;
}

std::size_t StateIndex::memory_bytes() const {
    return sizeof(Entry) * entries.size() +
           4 * (layouts.size() + slots.size() + first_entry.size() + entry_of.size());
}

}  // namespace sokoscope
