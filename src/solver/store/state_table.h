#pragma once

#include <optional>

#include "solver/board/maze.h"
#include "solver/meter.h"
#include "solver/store/records.h"

namespace sokoscope::solver {

using StoredStateId = std::uint32_t;
inline constexpr StoredStateId no_state = ~StoredStateId{0};

// Boxes and one cell for the player.
struct StoredState {
    Bitboard boxes;
    Cell player = 0;
};

// Gives each state a number, in the order in which they are inserted. It compares whole states,
// never hashes alone.
class StateTable {
public:
    enum class Holds : std::uint8_t { whole_positions, any_boxes };
    struct Entry {
        StoredStateId id;
        bool is_new;
    };

    StateTable(const Maze& maze, Holds holds, Meter& meter);

    Entry insert(const Bitboard& boxes, Cell player);
    Entry insert(const Situation& situation) {
        return insert(situation.boxes, situation.reach.first());
    }
    std::optional<StoredStateId> find(const Bitboard& boxes, Cell player);
    StoredState operator[](StoredStateId id) const;
    std::size_t size() const { return keys_.size(); }
    void clear();

private:
    struct Slot {
        std::uint32_t hash = 0;
        StoredStateId id = no_state;
    };
    // The index is cut into shards that double one at a time, so no insertion takes long.
    struct Shard {
        std::pmr::vector<Slot> slots;
        std::size_t used = 0;
    };

    std::uint64_t make_key(const Bitboard& boxes, Cell player);
    Shard& shard_of(std::uint64_t hash) { return shards_[(hash >> 32) & (shards_.size() - 1)]; }
    Slot& slot_of(std::uint64_t hash);
    static void grow(Shard& shard);

    Meter& meter_;
    int word_count_;
    // A few boxes on a large board take less room as a list of cells than as a bit for each cell.
    int listed_boxes_;
    std::vector<Word> key_;
    Records<Word> keys_;
    std::vector<Shard> shards_;
};

}  // namespace sokoscope::solver
