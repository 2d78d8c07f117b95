#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "core/metric.h"
#include "core/position.h"
#include "core/region.h"
#include "graph/move.h"
#include "graph/state_id.h"
#include "graph/store/block_array.h"
#include "graph/store/box_encoding.h"
#include "graph/store/hash_index.h"

namespace sokoscope {

// A layout is a set of boxes, with no player. By cost it also says which weight stands where.
using LayoutId = std::uint32_t;

// A state in the form that a store works on. It is valid for as long as that store lives.
struct State {
    BoxEncoding::Word*
        record;  // The store's record of the layout. It begins with the packed boxes.
    LayoutId layout;
    StateId id;            // Or `no_such_state`, if it has not been stored or looked up.
    std::uint32_t player;  // The place of the player's cell among the floor cells.
    std::uint32_t moved_box =
        0;  // Where the move that made this state left a box, if it moved one.
};

// The visited set. Most steps push nothing, so many states share a layout. Each layout is packed
// and hashed only once. It has a bit for each cell on which the player has stood among those boxes,
// so reading one bit tells whether a step leads to a duplicate.
class StateStore {
public:
    // A store that is often asked for the numbers of states can spend memory to find them sooner.
    enum class Lookups : std::uint8_t { rare, frequent };

    // The store begins empty. `sample` shows how many boxes a state has, and how many weights.
    StateStore(const Board& board, const Position& sample, Metric metric, Lookups lookups);

    Metric metric() const { return metric_; }
    const BoxEncoding& encoding() const { return encoding_; }
    bool has_weights() const { return layout_words_ > encoding_.words(); }
    std::size_t size() const { return states_.size(); }
    std::size_t memory_bytes() const;

    [[gnu::always_inline]] State operator[](StateId id) const {
        const StoredState& state = states_[id];
        return state_at(state.layout, state.player, id);
    }

    // These two make a state without storing it. They do store its layout, if that is new.
    State state_of(const Position& position);
    [[gnu::always_inline]] State after(const State& state, const Move& move) {
        if (!move.moves_box()) {
            return {state.record, state.layout, no_such_state, move.player_bit};
        }
        const LayoutId layout = layout_after(state, move);
        return {record_of(layout), layout, no_such_state, move.player_bit, move.box};
    }

    // Gives the state the next number, even if an equal state is stored already.
    StateId add(const State& state);

    // By pushes, two states are the same if the player can walk from the one to the other.
    bool is_same(const State& one, const State& other) const;
    [[gnu::always_inline]] bool contains(const State& state) const {
        return metric_ != Metric::pushes ? has_stood_there(state) : find(state).has_value();
    }
    // The same, for any metric but pushes.
    [[gnu::always_inline]] static bool has_stood_there(const State& state) {
        return (player_word(state) >> state.player % 32 & 1) != 0;
    }
    // All those cells as one number, on a small board.
    [[gnu::always_inline]] std::uint64_t small_players(const State& state) const {
        return *(state.record - 1) | std::uint64_t{*(state.record - player_words_)} << 32;
    }
    // Of several equal states, this finds the newest whose number is below `end`.
    std::optional<StateId> find(const State& state, StateId end = no_such_state) const;
    std::optional<StateId> find(const Position& position, StateId end = no_such_state) const;
    std::optional<StateId> find_after(const State& state, const Move& move) const;
    // For a state of another store of the same level. That store may have weights that ours lacks.
    std::optional<StateId> find_foreign(const State& state) const;

    [[gnu::always_inline]] bool is_solved(const State& state) const {
        return encoding_.is_solved(state.record);
    }
    Cell player_of(const State& state) const { return encoding_.cell_of(state.player); }
    void unpack(const State& state, Position& position) const;
    void unpack_after(const State& state, const Move& move, Position& position) const;
    // The weight of the box on this cell. It is 0 unless the metric is cost.
    int weight_at(const State& state, Cell box) const;

    // Starts to load what the expansion of this state will read, so that it need not wait.
    [[gnu::always_inline]] void prefetch(std::size_t id) const {
        if (id < size()) {
            __builtin_prefetch(&layouts_[states_[id].layout]);
        }
    }

    // The contents as plain arrays, which a background job can hand over.
    struct Contents {
        std::vector<BoxEncoding::Word> layouts;
        std::vector<LayoutId> layout_of_state;
        std::vector<BoxEncoding::Bit> player_of_state;
    };
    Contents contents() const;
    // For a store that holds nothing yet, or only the first of these states.
    void fill_from(const Contents& contents);

private:
    using Word = BoxEncoding::Word;

#pragma pack(push, 2)
    struct StoredState {
        LayoutId layout;
        StateId older;  // The states of a layout are linked in lists, with the newest first.
        BoxEncoding::Bit player;
    };
#pragma pack(pop)

    // The record of a layout has these parts: the player's cells as bits (but not by pushes), the
    // packed boxes, their weights if they count, and the newest state of each list. A State points
    // at the boxes, and the player's bits run backward from there. So both are found without
    // knowing how long either is.
    static Word& player_word(const State& state) { return *(state.record - 1 - state.player / 32); }
    // Only add() writes through this pointer.
    Word* record_of(LayoutId layout) const {
        return const_cast<Word*>(&layouts_[layout]) + player_words_;
    }
    Word& list_of(const State& state) const {
        return state.record[layout_words_ + (state.player & list_mask_)];
    }
    [[gnu::always_inline]] State state_at(LayoutId layout, BoxEncoding::Bit player,
                                          StateId id = no_such_state) const {
        return {record_of(layout), layout, id, player};
    }
    Cell origin_of_box(const Move& move) const {
        return static_cast<Cell>(move.box - offsets_[index_of(move.direction)]);
    }
    void fill_region(const State& state) const;

    // The candidate is the layout that is being looked up.
    void make_candidate(const Position& position) const;
    void make_candidate_after(const State& state, const Move& move) const;
    std::optional<LayoutId> find_candidate(std::uint64_t hash) const;
    std::optional<StateId> find_with_candidate(BoxEncoding::Bit player,
                                               StateId end = no_such_state) const;
    LayoutId store_candidate();
    LayoutId add_candidate(std::uint64_t hash);
    LayoutId layout_after(const State& state, const Move& move);

    Metric metric_;
    BoxEncoding encoding_;
    std::array<int, 4> offsets_{};
    std::size_t layout_words_;
    std::size_t list_mask_;
    std::size_t player_words_;
    std::size_t record_words_;
    BlockArray<StoredState> states_;
    BlockArray<Word, 0> layouts_;
    HashIndex index_;

    mutable std::vector<Word> candidate_;
    mutable Position unpacked_;
    mutable Region region_;
};

[[gnu::always_inline]] inline StateId StateStore::add(const State& state) {
    const auto id = static_cast<StateId>(states_.size());
    StoredState& stored = states_.append();
    stored.layout = state.layout;
    stored.player = static_cast<BoxEncoding::Bit>(state.player);
    stored.older = std::exchange(list_of(state), id);
    if (metric_ != Metric::pushes) {
        player_word(state) |= Word{1} << state.player % 32;
    }
    return id;
}

}  // namespace sokoscope
