#include "search/store/state_store.h"

#include <algorithm>

namespace sokoscope {

StateStore::StateStore(const Level& level, Metric metric)
    : metric_(metric),
      packing_(level.board, level.start.boxes.size()),
      layout_words_(packing_.words() + (metric == Metric::cost ? level.start.weights.size() : 0)),
      player_words_(metric != Metric::pushes ? packing_.bitset_words() : 0),
      layouts_(1 + layout_words_ + player_words_),
      candidate_(layout_words_),
      region_(level.board) {
    make_candidate(level.start);
    add(state_at(store_candidate(), level.start.player));
}

std::optional<StateId> StateStore::find(const State& state) {
    bool knows_region = false;
    for (StateId id = *state.record; id != no_state; id = states_[id].older) {
        if (states_[id].player == state.player) {
            return id;
        }
        if (metric_ == Metric::pushes) {
            if (!knows_region) {
                packing_.unpack(words_in(state.record), unpacked_.boxes);
                region_.fill(state.player, unpacked_.boxes);
                knows_region = true;
            }
            if (region_.contains(states_[id].player)) {
                return id;
            }
        }
    }
    return std::nullopt;
}

std::optional<StateId> StateStore::find(const Position& position) {
    make_candidate(position);
    const std::optional<LayoutId> layout = find_candidate(hash_of_words(candidate_));
    return layout ? find(state_at(*layout, position.player)) : std::nullopt;
}

void StateStore::unpack(const State& state, Position& position) const {
    const Word* const words = words_in(state.record);
    position.player = state.player;
    packing_.unpack(words, position.boxes);
    position.weights.assign(words + packing_.words(), words + layout_words_);
}

void StateStore::unpack_after(const State& state, const Move& push, Position& position) const {
    unpack(state, position);
    position.player = push.player;
    position.move_box(push.player, push.box);
}

int StateStore::cost_between(StateId parent, StateId child) const {
    if (!has_weights() || states_[parent].layout == states_[child].layout) {
        return 1;
    }
    unpack((*this)[parent], unpacked_);
    return 1 + unpacked_.weight_at(states_[child].player);
}

void StateStore::make_candidate(const Position& position) {
    packing_.pack(position.boxes, candidate_.data());
    if (has_weights()) {
        std::ranges::copy(position.weights, candidate_.data() + packing_.words());
    }
}

LayoutId StateStore::layout_after_push(const State& state, const Move& push) {
    if (has_weights()) {
        unpack_after(state, push, unpacked_);
        make_candidate(unpacked_);
        return store_candidate();
    }
    // For so few words, a loop is quicker than a call to memmove.
    const Word* const words = words_in(state.record);
    for (std::size_t index = 0; index < candidate_.size(); ++index) {
        candidate_[index] = words[index];
    }
    packing_.move_box(candidate_.data(), push.player, push.box);
    return store_candidate();
}

std::optional<LayoutId> StateStore::find_candidate(std::uint64_t hash) const {
    return index_.find(hash, [&](LayoutId layout) {
        return std::equal(candidate_.begin(), candidate_.end(), words_of(layout), std::equal_to{});
    });
}

LayoutId StateStore::store_candidate() {
    const std::uint64_t hash = hash_of_words(candidate_);
    if (const std::optional<LayoutId> known = find_candidate(hash)) {
        return *known;
    }
    const auto layout = static_cast<LayoutId>(layouts_.size());
    Word* const record = &layouts_.append();
    *record = no_state;
    std::ranges::copy(candidate_, std::fill_n(players_in(record), player_words_, 0));
    index_.insert(hash, layout);
    return layout;
}

std::size_t StateStore::memory_bytes() const {
    return states_.memory_bytes() + layouts_.memory_bytes() + index_.memory_bytes();
}

}  // namespace sokoscope
