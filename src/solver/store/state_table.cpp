#include "solver/store/state_table.h"

namespace sokoscope::solver {
namespace {

constexpr std::size_t first_shard_size = 32;
constexpr int shards_of_large_table = 128;
constexpr int bits_per_cell = 16;
constexpr int cells_per_word = 4;

int boxes_to_list(const Maze& maze, StateTable::Holds holds) {
    const bool is_shorter = maze.box_count() / cells_per_word < maze.word_count();
    return holds == StateTable::Holds::whole_positions && is_shorter ? maze.box_count() : 0;
}

}  // namespace

StateTable::StateTable(const Maze& maze, Holds holds, Meter& meter)
    : meter_(meter),
      word_count_(maze.word_count()),
      listed_boxes_(boxes_to_list(maze, holds)),
      key_(1 + (listed_boxes_ > 0 ? listed_boxes_ / cells_per_word : word_count_)),
      keys_(meter.memory(), key_.size()) {
    for (int shard = holds == Holds::whole_positions ? shards_of_large_table : 1; shard > 0;
         --shard) {
        shards_.push_back({std::pmr::vector<Slot>(first_shard_size, meter.memory())});
    }
}

std::uint64_t StateTable::make_key(const Bitboard& boxes, Cell player) {
    key_[0] = player;
    if (listed_boxes_ > 0) {
        std::fill(key_.begin() + 1, key_.end(), 0);
        unsigned place = 1;
        for (const Cell box : boxes) {
            key_[place / cells_per_word] |= Word{box} << (place % cells_per_word * bits_per_cell);
            ++place;
        }
    } else {
        std::ranges::copy(boxes.words(), key_.begin() + 1);
    }
    return hash_of(key_, 0);
}

StateTable::Slot& StateTable::slot_of(std::uint64_t hash) {
    auto& slots = shard_of(hash).slots;
    for (std::size_t place = hash;; ++place) {
        Slot& slot = slots[place & (slots.size() - 1)];
        if (slot.id == no_state ||
            (slot.hash == static_cast<std::uint32_t>(hash) &&
             std::ranges::equal(keys_.record(slot.id), key_,
                                [](Word one, Word other) { return one == other; }))) {
            return slot;
        }
    }
}

void StateTable::grow(Shard& shard) {
    std::pmr::vector<Slot> slots(shard.slots.size() * 2, shard.slots.get_allocator());
    for (const Slot slot : shard.slots) {
        if (slot.id != no_state) {
            std::size_t place = slot.hash;
            while (slots[place & (slots.size() - 1)].id != no_state) {
                ++place;
            }
            slots[place & (slots.size() - 1)] = slot;
        }
    }
    shard.slots = std::move(slots);
}

StateTable::Entry StateTable::insert(const Bitboard& boxes, Cell player) {
    meter_.charge(work_to_visit(word_count_));
    const std::uint64_t hash = make_key(boxes, player);
    Slot& slot = slot_of(hash);
    if (slot.id != no_state) {
        return {slot.id, false};
    }
    const auto id = static_cast<StoredStateId>(size());
    if (id == no_state) {
        throw Halt{Status::memory_limit};
    }
    keys_.append(key_);
    slot = {static_cast<std::uint32_t>(hash), id};
    if (Shard& shard = shard_of(hash); ++shard.used * 3 > shard.slots.size() * 2) {
        grow(shard);
        meter_.charge(2 * shard.slots.size());
    }
    return {id, true};
}

std::optional<StoredStateId> StateTable::find(const Bitboard& boxes, Cell player) {
    meter_.charge(work_to_visit(word_count_));
    const StoredStateId id = slot_of(make_key(boxes, player)).id;
    return id == no_state ? std::nullopt : std::optional(id);
}

StoredState StateTable::operator[](StoredStateId id) const {
    const std::span<const Word> key = keys_.record(id);
    const auto player = static_cast<Cell>(key[0]);
    if (listed_boxes_ == 0) {
        return {Bitboard(key.subspan(1)), player};
    }
    StoredState state{Bitboard(word_count_), player};
    for (int place = 1; place <= listed_boxes_; ++place) {
        state.boxes.add(static_cast<Cell>(key[place / cells_per_word] >>
                                          (place % cells_per_word * bits_per_cell)));
    }
    return state;
}

void StateTable::clear() {
    keys_.clear();
    for (Shard& shard : shards_) {
        shard.slots.assign(first_shard_size, {});
        shard.used = 0;
    }
}

}  // namespace sokoscope::solver
