#include "graph/store/hash_index.h"

#include <algorithm>

namespace sokoscope {

void HashIndex::insert(std::uint64_t hash, std::uint32_t record) {
    Table& table = tables_[table_of(hash)];
    if (++table.used * 4 > table.slots.size() * 3) {
        std::vector<Slot> larger(std::max<std::size_t>(8, table.slots.size() * 2));
        for (const Slot slot : table.slots) {
            if (slot.record != no_record) {
                place(larger, slot);
            }
        }
        slot_count_ += larger.size() - table.slots.size();
        table.slots = std::move(larger);
    }
    place(table.slots, {static_cast<std::uint32_t>(hash), record});
}

void HashIndex::place(std::vector<Slot>& slots, Slot slot) {
    const std::size_t mask = slots.size() - 1;
    std::size_t at = slot.tag & mask;
    while (slots[at].record != no_record) {
        at = (at + 1) & mask;
    }
    slots[at] = slot;
}

}  // namespace sokoscope
