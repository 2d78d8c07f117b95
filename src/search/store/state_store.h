#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "core/level.h"
#include "core/metric.h"
#include "core/region.h"
#include "search/counters.h"
#include "search/store/block_array.h"
#include "search/store/hash_index.h"
#include "search/store/packing.h"

namespace sokoscope {

// A layout is a set of boxes, with no player. By cost it also says which weight stands where.
using LayoutId = std::uint32_t;

// Only a store makes these, and they hold as long as it does.
struct State {
    LayoutId layout;
    Cell player;
    // Looked up once, and not at each use.
    Packing::Bit player_bit;
    Packing::Word* record;  // Of the layout.
};

// One edge of the state graph: a step, or by pushes a walk of any length and then a push.
struct alignas(8) Move {
    Cell player = 0;  // Where the player ends, and so where a box that is pushed stood.
    Cell box = 0;     // Where that box ends; 0 if there is none.
    Direction direction = Direction::up;
    bool is_blocked = false;
    Packing::Bit player_bit = 0;  // Unused by pushes.

    bool is_push() const { return box != 0; }
};

// The visited set. Most steps push nothing, so many states share a layout. Each layout is packed
// and hashed once, and by moves it has a bit for each cell on which the player has stood: a walk is
// checked for being a duplicate by reading one bit.
class StateStore {
public:
    // Holds the level's start as state 0.
    StateStore(const Level& level, Metric metric);

    std::size_t size() const { return states_.size(); }
    [[gnu::always_inline]] State operator[](StateId id) const {
        const StoredState& state = states_[id];
        return {state.layout, state.player, state.player_bit, record_of(state.layout)};
    }
    StateId add(const State& state);
    std::optional<StateId> older_with_same_boxes(StateId id) const {
        return states_[id].older == no_state ? std::nullopt : std::optional(states_[id].older);
    }

    // By pushes, states are the same if their players can walk to each other.
    std::optional<StateId> find(const State& state);
    std::optional<StateId> find(const Position& position);
    [[gnu::always_inline]] bool contains(const State& state) {
        return metric_ != Metric::pushes ? Packing::test(players_in(state.record), state.player_bit)
                                         : find(state).has_value();
    }

    const Packing& packing() const { return packing_; }
    PackedBoxes boxes_of(LayoutId layout) const { return {packing_, words_of(layout)}; }
    PackedBoxes boxes_of(const State& state) const { return {packing_, words_in(state.record)}; }
    void unpack(const State& state, Position& position) const;
    void unpack_after(const State& state, const Move& push, Position& position) const;
    bool has_weights() const { return layout_words_ > packing_.words(); }
    int cost_between(StateId parent, StateId child) const;  // Of the edge.

    // A new layout is stored, though the state is not.
    [[gnu::always_inline]] State after(const State& state, const Move& move) {
        if (!move.is_push()) {
            return {state.layout, move.player, move.player_bit, state.record};
        }
        const LayoutId layout = layout_after_push(state, move);
        return {layout, move.player, move.player_bit, &layouts_[layout]};
    }

    // Starts loading what a state's expansion will read, if there is such a state, to hide the
    // wait.
    [[gnu::always_inline]] void prefetch(std::size_t id) const {
        if (id < size()) {
            const State state = (*this)[static_cast<StateId>(id)];
            __builtin_prefetch(players_in(state.record) + state.player_bit / 32U);
            __builtin_prefetch(words_in(state.record));
        }
    }

    std::size_t memory_bytes() const;

private:
    using Word = Packing::Word;
    static constexpr StateId no_state = UINT32_MAX;

    struct StoredState {
        LayoutId layout;
        StateId older;  // The states of one layout form a list, newest first.
        Cell player;
        Packing::Bit player_bit;
    };

    // A layout's record: its newest state, by moves the player's cells, its packed boxes, and
    // their weights if they count.
    static Word* players_in(Word* record) { return record + 1; }
    const Word* words_in(const Word* record) const { return record + 1 + player_words_; }
    const Word* words_of(LayoutId layout) const { return words_in(&layouts_[layout]); }
    // Only add() writes through it.
    Word* record_of(LayoutId layout) const { return const_cast<Word*>(&layouts_[layout]); }
    State state_at(LayoutId layout, Cell player) const {
        return {layout, player, packing_.bit_of(player), record_of(layout)};
    }

    void make_candidate(const Position& position);
    LayoutId layout_after_push(const State& state, const Move& push);
    std::optional<LayoutId> find_candidate(std::uint64_t hash) const;
    LayoutId store_candidate();

    Metric metric_;
    Packing packing_;
    std::size_t layout_words_;
    std::size_t player_words_;
    BlockArray<StoredState> states_;
    BlockArray<Word, 0> layouts_;
    HashIndex index_;

    std::vector<Word> candidate_;  // The packed boxes being looked up.
    mutable Position unpacked_;
    Region region_;
};

[[gnu::always_inline]] inline StateId StateStore::add(const State& state) {
    const auto id = static_cast<StateId>(states_.size());
    const auto [layout, player, player_bit, record] = state;
    states_.append() = {layout, std::exchange(*record, id), player, player_bit};
    if (metric_ != Metric::pushes) {
        Packing::set(players_in(record), player_bit);
    }
    return id;
}

}  // namespace sokoscope
