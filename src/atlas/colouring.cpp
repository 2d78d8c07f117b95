#include "atlas/colouring.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "search/record/recorder.h"

namespace sokoscope {
namespace {

std::uint64_t new_version() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

}  // namespace

Colouring::Colouring(std::shared_ptr<const StateMap> map, RuleSet rules, const Colouring* before)
    : map_(std::move(map)),
      rules_(map_->level.board, rules),
      shadows_(map_->tree.size()),
      judged_(map_->is_space() ? 1 : map_->tree.size()),
      lit_(shadows_.size()),
      times_(shadows_.size()),
      was_covered_(shadows_.size()),
      is_backward_(shadows_.size()),
      standings_(shadows_.size()),
      counts_{map_->tree.size()},
      blocks_((shadows_.size() - 1) / block_size + 1) {
    if (before != nullptr && before->map_ == map_) {
        shadows_ = before->shadows_;
        if (before->has_all_shadows() && before->rules_.rules() != rules_.rules()) {
            rule_change_ = RuleChange{};
        }
    }
    stamp(0, {.met = 0});
    version_ = new_version();
    for (Block& block : blocks_) {
        block.version = version_;
    }
}

void Colouring::cast_shadows(Clock::time_point deadline, int ring) {
    const RadialTree& tree = map_->tree;
    const MapId end = tree.ring(std::min(ring, tree.last_ring())).end;
    const MapId between_looks_at_clock = rules_.looks_at_other_boxes() ? 32 : 4096;
    while (judged_ < end) {
        const MapId state = judged_++;
        const std::optional<Rule> inherited = shadows_[tree.parents[state]];
        const std::optional<Rule> shadow = inherited ? inherited : rule_against(state);
        if (rule_change_ && shadows_[state].has_value() != shadow.has_value()) {
            ++(shadow ? rule_change_->cut_off : rule_change_->allowed);
            set_lit(state, true);
        }
        if (std::exchange(shadows_[state], shadow) != shadow) {
            blocks_[state / block_size].is_stale = true;
        }
        if (state % between_looks_at_clock == 0 && Clock::now() >= deadline) {
            break;
        }
    }
    show(shown_);
}

std::optional<Rule> Colouring::rule_against(MapId state) {
    const Cell box = map_->pushed_to[state];
    return box != 0 && rules_.looks_at_other_boxes() ? rules_.check_push(map_->position(state), box)
                                                     : rules_.rule_at(box);
}

void Colouring::follow(const Record& search, Clock::time_point deadline) {
    const std::uint64_t now = std::min<std::uint64_t>(search.now(), refused - 1);
    go_to_round(search);
    read_stored(search);
    while (read_ < now) {
        read_expansion(search);
        if (read_ % search.notes().batch_size == 0 && Clock::now() >= deadline) {
            break;
        }
    }
    show(static_cast<Moment>(std::min<std::uint64_t>(read_, now)));
}

bool Colouring::is_up_with(const Record& search) const {
    return shown_ == std::min<std::uint64_t>(search.now(), refused - 1);
}

// Each round covers all that the earlier ones did, so only the last two have to be read.
void Colouring::go_to_round(const Record& search) {
    if (search.rounds().empty() || search.has_two_waves()) {
        return;
    }
    if (const std::size_t wanted = search.rounds().size() - 1;
        wanted < round_ || wanted > round_ + 1) {
        begin_round(search, std::max<std::size_t>(wanted, 1) - 1, false);
    }
}

void Colouring::begin_round(const Record& search, std::size_t round, bool keeps_ground) {
    const Round& begun = search.notes().rounds[round];
    round_ = round;
    read_ = static_cast<Moment>(begun.began_at);
    next_note_ = begun.first_note;
    next_state_ = begun.first_state;
    stored_on_map_ = stored_beyond_rim_ = 0;
    for (MapId first = 0; Block & block : blocks_) {
        const MapId end = std::min(first + block_size, map_->tree.size());
        if (block.earliest != never || !keeps_ground) {
            for (MapId state = first; state < end; ++state) {
                const Times times = std::exchange(times_[state], {});
                was_covered_[state] =
                    keeps_ground && times.met != never && times.expanded != refused;
            }
            block = {.version = block.version};
        }
        first = end;
    }
}

// The states that were stored by the expansions read so far.
void Colouring::read_stored(const Record& search) {
    const Recorder& notes = search.notes();
    for (const std::uint64_t end = notes.tree.visited(read_); next_state_ < end; ++next_state_) {
        if (traits_of(notes.options.algorithm).deepens && round_ + 1 < notes.rounds.size() &&
            notes.rounds[round_ + 1].first_state == next_state_) {
            begin_round(search, round_ + 1, true);
        }
        const std::optional<MapId> state = map_->find(notes.states, next_state_);
        ++(state ? stored_on_map_ : stored_beyond_rim_);
        if (state && (times_[*state].met == never || times_[*state].expanded == refused)) {
            stamp(*state, {.met = read_});
            is_backward_[*state] = notes.is_backward(next_state_);
        }
    }
}

void Colouring::read_expansion(const Record& search) {
    const Recorder& notes = search.notes();
    const StateId parent = notes.tree.state_of(++read_);
    // Where duplicates are kept, a state may be stored and expanded again. The first time counts.
    if (const auto state = map_->find(notes.states, parent);
        state && times_[*state].expanded == never) {
        stamp(*state, {times_[*state].met, read_});
    }
    const std::uint64_t first_note = next_note_;
    bool has_prunes = false;
    for (Note note{}; (note = notes.log[next_note_++]) != Note::end;) {
        has_prunes = has_prunes || note >= Note::pruned;
    }
    if (has_prunes && map_->is_space()) {
        read_prunes(search, parent, first_note);
    }
    read_stored(search);
}

// A pruned state is not in the record, so its move is made again.
void Colouring::read_prunes(const Record& search, StateId parent, std::uint64_t first_note) {
    const Recorder& notes = search.notes();
    if (!moves_) {
        moves_.emplace(notes.level.board, notes.states, notes.options.order);
    }
    const std::span<const Move> moves = notes.moves_of(parent, *moves_);
    for (std::uint64_t at = first_note; notes.log[at] != Note::end; ++at) {
        const Move& move = moves[at - first_note];
        if (notes.log[at] < Note::pruned || !move.moves_box()) {
            continue;
        }
        notes.states.unpack_after(notes.states[parent], move, scratch_);
        if (const auto state = map_->find(scratch_); state && times_[*state].met == never) {
            stamp(*state, {read_, refused});
        }
    }
}

void Colouring::stamp(MapId state, Times times) {
    times_[state] = times;
    Block& block = blocks_[state / block_size];
    block.earliest = std::min(block.earliest, read_);
    block.latest = read_;
    block.is_stale = block.is_stale || read_ <= shown_;
}

void Colouring::light_behind(std::optional<MapId> state) {
    if (state == lit_wedge_ && !rule_change_) {
        return;
    }
    rule_change_.reset();
    lit_wedge_ = state;
    const RadialTree& tree = map_->tree;
    for (MapId other = 0; other < tree.size(); ++other) {
        set_lit(other, false);
    }
    for (MapRange row = state ? MapRange{*state, *state + 1} : MapRange{}; row.size() > 0;
         row = tree.children(row)) {
        for (MapId behind = row.first; behind < row.end; ++behind) {
            set_lit(behind, true);
        }
    }
    show(shown_);
}

void Colouring::set_lit(MapId state, bool lit) {
    if (lit_[state] != lit) {
        lit_[state] = lit;
        blocks_[state / block_size].is_stale = true;
    }
}

MapId Colouring::count(Standing standing) const {
    const auto count_of = [&](Standing shown) { return counts_[static_cast<int>(shown)]; };
    return count_of(standing) + (standing == Standing::not_reached ? count_of(Standing::lit_allowed)
                                 : standing == Standing::behind_prune
                                     ? count_of(Standing::lit_cut_off)
                                     : 0);
}

void Colouring::show_winnable(bool shows) {
    shows = shows && map_->extent == Extent::whole;
    if (std::exchange(shows_winnable_, shows) != shows) {
        for (Block& block : blocks_) {
            block.is_stale = true;
        }
        show(shown_);
    }
}

Standing Colouring::standing_of(MapId state) const {
    if (shows_winnable_) {
        return map_->can_win[state] != 0 ? Standing::can_win
               : shadows_[state]         ? Standing::behind_prune
                                         : Standing::doomed;
    }
    const auto [met, expanded] = times_[state];
    if (met > shown_ && lit_[state]) {
        return shadows_[state] ? Standing::lit_cut_off : Standing::lit_allowed;
    }
    if (met > shown_) {
        return was_covered_[state] ? Standing::covered_before
               : shadows_[state]   ? Standing::behind_prune
                                   : Standing::not_reached;
    }
    return expanded == refused   ? Standing::pruned_here
           : expanded > shown_   ? Standing::frontier
           : is_backward_[state] ? Standing::can_win
                                 : Standing::expanded;
}

// Only a block in which something happened between the two moments can have changed.
void Colouring::show(Moment moment) {
    const Moment earlier = std::min(shown_, moment);
    const Moment later = std::max(shown_, moment);
    shown_ = moment;
    const std::uint64_t next_version = new_version();
    for (MapId first = 0; Block & block : blocks_) {
        const MapId end = std::min(first + block_size, map_->tree.size());
        if (std::exchange(block.is_stale, false) ||
            (earlier < later && block.earliest <= later && block.latest > earlier)) {
            for (MapId state = first; state < end; ++state) {
                if (const Standing standing = standing_of(state); standing != standings_[state]) {
                    --counts_[static_cast<int>(std::exchange(standings_[state], standing))];
                    ++counts_[static_cast<int>(standing)];
                    block.version = version_ = next_version;
                }
            }
        }
        first = end;
    }
}

bool Colouring::is_mostly_beyond_rim() const {
    return stored_beyond_rim_ > stored_on_map_ &&
           stored_on_map_ < StateMap::most_states_of_a_search / 2;
}

std::optional<Colouring::Refusal> Colouring::refusal(MapId state) const {
    const std::optional<Rule> rule = shadows_[state];
    if (!rule) {
        return std::nullopt;
    }
    const std::vector<MapId>& parents = map_->tree.parents;
    while (shadows_[parents[state]]) {
        state = parents[state];
    }
    return Refusal{state, *rule};
}

std::optional<std::uint64_t> Colouring::met_at(MapId state) const {
    return times_[state].met == never ? std::nullopt : std::optional(times_[state].met);
}

std::optional<StateId> Colouring::search_state(const Record& search, MapId state) const {
    const auto [met, expanded] = times_[state];
    if (met > search.now() || expanded == refused) {
        return std::nullopt;
    }
    // It is one of the few that its expansion stored.
    const Recorder& notes = search.notes();
    auto found = static_cast<StateId>(met == 0 ? 0 : notes.tree.visited(met - 1));
    for (; found < notes.tree.visited(met); ++found) {
        if (map_->find(notes.states, found) == state) {
            return found;
        }
    }
    return std::nullopt;
}

Position Colouring::position(const Record& search, MapId state) const {
    return map_->is_space() ? map_->position(state) : search.position(map_->search_states[state]);
}

std::size_t Colouring::memory_bytes() const {
    return times_.size() * (sizeof(Times) + sizeof(Standing) + sizeof(shadows_[0])) +
           blocks_.size() * sizeof(Block);
}

}  // namespace sokoscope
