#include "graph/state_store.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <span>

namespace sokoscope {
namespace {

constexpr std::uint64_t mixed(std::uint64_t bits) {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    bits *= golden_ratio;
    return bits ^ bits >> 32;
}

// It takes two words at a time, so the hash of a small board is mixed(its boxes).
std::uint64_t hash_of_words(std::span<const BoxEncoding::Word> words) {
    std::uint64_t hash = words.size() % 2 == 0 ? 0 : mixed(words.back());
    for (std::size_t at = 0; at + 1 < words.size(); at += 2) {
        hash = mixed(hash ^ BoxEncoding::small_boxes(&words[at]));
    }
    return hash;
}

// By moves, a layout can have a state for each floor cell. Several lists keep each of them short.
std::size_t lists_of_a_layout(const Board& board, Metric metric, StateStore::Lookups lookups) {
    if (metric == Metric::pushes || lookups == StateStore::Lookups::rare) {
        return 1;
    }
    // On a large board, a search meets most layouts with the player on only a few of the cells.
    const std::size_t cells = board.floor_cells().size();
    const std::size_t for_small_board = std::clamp<std::size_t>(cells / 6, 1, 8);
    return std::bit_floor(std::clamp<std::size_t>(cells / 16, for_small_board, 128));
}

}  // namespace

StateStore::StateStore(const Board& board, const Position& sample, Metric metric, Lookups lookups)
    : metric_(metric),
      encoding_(board, sample.boxes.size()),
      layout_words_(encoding_.words() + (metric == Metric::cost ? sample.weights.size() : 0)),
      list_mask_(lists_of_a_layout(board, metric, lookups) - 1),
      player_words_(metric != Metric::pushes ? encoding_.bitset_words() : 0),
      record_words_(player_words_ + layout_words_ + list_mask_ + 1),
      layouts_(record_words_),
      candidate_(layout_words_),
      region_(board) {
    for (const Direction direction : all_directions) {
        offsets_[index_of(direction)] = board.offset(direction);
    }
}

std::size_t StateStore::memory_bytes() const {
    return states_.memory_bytes() + layouts_.memory_bytes() + index_.memory_bytes();
}

State StateStore::state_of(const Position& position) {
    make_candidate(position);
    return state_at(store_candidate(), encoding_.bit_of(position.player));
}

void StateStore::fill_region(const State& state) const {
    encoding_.unpack(state.record, unpacked_.boxes);
    region_.fill(player_of(state), unpacked_.boxes);
}

bool StateStore::is_same(const State& one, const State& other) const {
    if (one.layout != other.layout || one.player == other.player || metric_ != Metric::pushes) {
        return one.layout == other.layout && one.player == other.player;
    }
    fill_region(one);
    return region_.contains(player_of(other));
}

std::optional<StateId> StateStore::find(const State& state, StateId end) const {
    if (state.id < end) {
        return state.id;
    }
    if (metric_ != Metric::pushes && !has_stood_there(state)) {
        return std::nullopt;
    }
    bool knows_region = false;
    for (StateId id = list_of(state); id != no_such_state; id = states_[id].older) {
        if (id >= end) {
            continue;
        }
        if (states_[id].player == state.player) {
            return id;
        }
        if (metric_ == Metric::pushes) {
            if (!std::exchange(knows_region, true)) {
                fill_region(state);
            }
            if (region_.contains(encoding_.cell_of(states_[id].player))) {
                return id;
            }
        }
    }
    return std::nullopt;
}

std::optional<StateId> StateStore::find(const Position& position, StateId end) const {
    make_candidate(position);
    return find_with_candidate(encoding_.bit_of(position.player), end);
}

std::optional<StateId> StateStore::find_after(const State& state, const Move& move) const {
    if (!move.moves_box()) {
        return find(State{state.record, state.layout, no_such_state, move.player_bit});
    }
    make_candidate_after(state, move);
    return find_with_candidate(move.player_bit);
}

std::optional<StateId> StateStore::find_foreign(const State& state) const {
    std::copy_n(state.record, candidate_.size(), candidate_.begin());
    return find_with_candidate(state.player);
}

void StateStore::unpack(const State& state, Position& position) const {
    position.player = player_of(state);
    encoding_.unpack(state.record, position.boxes);
    position.weights.assign(state.record + encoding_.words(), state.record + layout_words_);
}

void StateStore::unpack_after(const State& state, const Move& move, Position& position) const {
    unpack(state, position);
    position.player = move.player;
    position.move_box(origin_of_box(move), move.box);
}

int StateStore::weight_at(const State& state, Cell box) const {
    if (!has_weights()) {
        return 0;
    }
    unpack(state, unpacked_);
    return unpacked_.weight_at(box);
}

void StateStore::make_candidate(const Position& position) const {
    encoding_.pack(position.boxes, candidate_.data());
    if (has_weights()) {
        std::ranges::copy(position.weights, candidate_.data() + encoding_.words());
    }
}

void StateStore::make_candidate_after(const State& state, const Move& move) const {
    if (has_weights()) {
        unpack_after(state, move, unpacked_);
        make_candidate(unpacked_);
        return;
    }
    // For so few words, a loop is quicker than a call to memmove.
    for (std::size_t index = 0; index < candidate_.size(); ++index) {
        candidate_[index] = state.record[index];
    }
    encoding_.move_box(candidate_.data(), origin_of_box(move), move.box);
}

std::optional<LayoutId> StateStore::find_candidate(std::uint64_t hash) const {
    return index_.find(hash, [&](LayoutId layout) {
        return std::equal(candidate_.begin(), candidate_.end(), record_of(layout), std::equal_to{});
    });
}

std::optional<StateId> StateStore::find_with_candidate(BoxEncoding::Bit player, StateId end) const {
    const std::optional<LayoutId> layout = find_candidate(hash_of_words(candidate_));
    return layout ? find(state_at(*layout, player), end) : std::nullopt;
}

LayoutId StateStore::store_candidate() {
    const std::uint64_t hash = hash_of_words(candidate_);
    const std::optional<LayoutId> known = find_candidate(hash);
    return known ? *known : add_candidate(hash);
}

LayoutId StateStore::add_candidate(std::uint64_t hash) {
    const auto layout = static_cast<LayoutId>(layouts_.size());
    Word* const record = &layouts_.append();
    for (std::size_t at = 0, lists = player_words_ + layout_words_; at < record_words_; ++at) {
        record[at] = at < player_words_ ? 0
                     : at < lists       ? candidate_[at - player_words_]
                                        : no_such_state;
    }
    index_.insert(hash, layout);
    return layout;
}

LayoutId StateStore::layout_after(const State& state, const Move& move) {
    if (!encoding_.is_small() || has_weights()) {
        make_candidate_after(state, move);
        return store_candidate();
    }
    const std::uint64_t boxes = BoxEncoding::small_boxes(state.record) ^
                                encoding_.small_bit(origin_of_box(move)) ^
                                encoding_.small_bit(move.box);
    const std::optional<LayoutId> known = index_.find(mixed(boxes), [&](LayoutId layout) {
        return BoxEncoding::small_boxes(record_of(layout)) == boxes;
    });
    if (known) {
        return *known;
    }
    candidate_[0] = static_cast<Word>(boxes);
    candidate_[1] = static_cast<Word>(boxes >> 32);
    return add_candidate(mixed(boxes));
}

StateStore::Contents StateStore::contents() const {
    Contents contents;
    for (LayoutId layout = 0; layout < layouts_.size(); ++layout) {
        const Word* const words = record_of(layout);
        contents.layouts.insert(contents.layouts.end(), words, words + layout_words_);
    }
    for (StateId id = 0; id < size(); ++id) {
        contents.layout_of_state.push_back(LayoutId{states_[id].layout});
        contents.player_of_state.push_back(BoxEncoding::Bit{states_[id].player});
    }
    return contents;
}

void StateStore::fill_from(const Contents& contents) {
    for (std::size_t at = 0; at < contents.layouts.size(); at += layout_words_) {
        std::copy_n(&contents.layouts[at], layout_words_, candidate_.begin());
        store_candidate();
    }
    for (std::size_t id = size(); id < contents.layout_of_state.size(); ++id) {
        add(state_at(contents.layout_of_state[id], contents.player_of_state[id]));
    }
}

}  // namespace sokoscope
