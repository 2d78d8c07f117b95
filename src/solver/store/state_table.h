#pragma once

#include <optional>

#include "solver/board/maze.h"
#include "solver/meter.h"
#include "solver/store/records.h"

namespace sokoscope::solver {

using StateId = std::uint32_t;
inline constexpr StateId no_state = ~StateId{0};

// Boxes and one cell for the player.
struct State {
    CellSet boxes;
    Cell player = 0;
};

// Numbers states in the order they first come. It compares whole states, never hashes alone.
class StateTable {
public:
    enum class Holds : std::uint8_t { whole_positions, any_boxes };
    struct Entry {
        StateId id;
        bool is_new;
    };

    StateTable(const Maze& maze, Holds holds, Meter& meter);

    Entry insert(const CellSet& boxes, Cell player);
    Entry insert(const Situation& situation) {
        return insert(situation.boxes, situation.reach.first());
    }
    std::optional<StateId> find(const CellSet& boxes, Cell player);
    State operator[](StateId id) const;
    std::size_t size() const { return keys_.size(); }
    void clear();

private:
    struct Slot {
        std::uint32_t hash = 0;
        StateId id = no_state;
    };
    // The index is cut into shards that double one at a time, so no insertion takes long.
    struct Shard {
        std::pmr::vector<Slot> slots;
        std::size_t used = 0;
    };

    std::uint64_t make_key(const CellSet& boxes, Cell player);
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
