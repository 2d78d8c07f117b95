#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "atlas/radial_tree.h"
#include "core/region.h"
#include "search/store/state_store.h"

namespace sokoscope {

// The states of a finished store as plain arrays, which a background job can hand over. They are
// sorted by layout and then by the player's cell.
struct StateIndex {
    struct Entry {
        Cell player;
        MapId state;
    };

    std::size_t words_per_layout = 0;
    std::vector<Packing::Word> layouts;
    std::vector<LayoutId> slots;             // A hash table of the layouts, with linear probing.
    std::vector<std::uint32_t> first_entry;  // By layout, and one more.
    std::vector<Entry> entries;
    std::vector<std::uint32_t> entry_of;  // By state.

    std::span<const Entry> with_boxes(const Packing::Word* boxes) const;
    const Packing::Word* boxes_of(MapId state) const;
    Cell player_of(MapId state) const { return entries[entry_of[state]].player; }
    std::size_t memory_bytes() const;
};

// Of the store's first `count` states.
StateIndex index_of_states(const StateStore& store, MapId count);

}  // namespace sokoscope
