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

struct State {
    LayoutId layout;
    Cell player;

    bool operator==(const State&) const = default;
};

// The visited set. Most steps push nothing, so many states share a layout. Each layout is packed
// and hashed once, and by moves it has a bit for each cell on which the player has stood: a walk is
// checked for being a duplicate by reading one bit.
class StateStore {
public:
    // Holds the level's start as state 0.
    StateStore(const Level& level, Metric metric);

    std::size_t size() const { return states_.size(); }
    State operator[](StateId id) const { return {states_[id].layout, states_[id].player}; }
    StateId add(const State& state);
    std::optional<StateId> older_with_same_boxes(StateId id) const {
        return states_[id].older == no_state ? std::nullopt : std::optional(states_[id].older);
    }

    // By pushes, states are the same if their players can walk to each other.
    std::optional<StateId> find(const State& state);
    std::optional<StateId> find(const Position& position);
    bool contains(const State& state) {
        return metric_ != Metric::pushes ? packing_.test(players_of(state.layout), state.player)
                                         : find(state).has_value();
    }

    PackedBoxes boxes_of(LayoutId layout) const { return {packing_, words_of(layout)}; }
    void unpack(const State& state, Position& position) const;
    bool has_weights() const { return layout_words_ > packing_.words(); }
    int cost_between(StateId parent, StateId child) const;  // Of the edge.

    // The player steps onto a cell, and pushes its box to `box` unless that is 0. A new layout is
    // stored, though the state is not.
    State after(const State& state, Cell player, Cell box) {
        return {box == 0 ? state.layout : layout_after_push(state.layout, player, box), player};
    }

    // Starts loading what a state's expansion will read, if there is such a state, to hide the
    // wait.
    [[gnu::always_inline]] void prefetch(std::size_t id) const {
        if (id < size()) {
            const Word* const record = &layouts_[states_[id].layout];
            __builtin_prefetch(record);
            __builtin_prefetch(record + 1 + layout_words_ + packing_.word_of(states_[id].player));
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
    };

    // A layout's record: its newest state, its packed boxes, their weights if they count, and by
    // moves the player's cells.
    StateId& newest_of(LayoutId layout) { return layouts_[layout]; }
    const Word* words_of(LayoutId layout) const { return &layouts_[layout] + 1; }
    Word* players_of(LayoutId layout) { return &layouts_[layout] + 1 + layout_words_; }

    void make_candidate(const Position& position);
    LayoutId layout_after_push(LayoutId layout, Cell from, Cell to);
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
    const auto [layout, player] = state;
    Word* const players = players_of(layout);
    states_.append() = {layout, std::exchange(newest_of(layout), id), player};
    if (metric_ != Metric::pushes) {
        packing_.set(players, player);
    }
    return id;
}

}  // namespace sokoscope
