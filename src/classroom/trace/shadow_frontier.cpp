#include "classroom/trace/shadow_frontier.h"

#include <algorithm>

namespace sokoscope {

std::uint32_t ShadowFrontier::slot_of(const SearchNode* node, StateId state) {
    const std::uint32_t slot =
        program_.key
            ? slots_by_key_.try_emplace(program_.key(*node), slots_by_key_.size()).first->second
            : state;
    slots_.resize(std::max<std::size_t>(slots_.size(), slot + 1));
    return slot;
}

ShadowFrontier::Fate ShadowFrontier::store(KeySlot& slot, StateId state, float g, LineIndex from) {
    using enum Program::Visited;
    if (slot.copies == 0) {
        slot = {state, g, g, INFINITY, from, from, from, 1};
        return Fate::waits;
    }
    const bool is_cheaper = g < slot.g;
    const bool is_closed = slot.copies_taken > 0;
    slot.last_from = from;
    slot.highest_g = std::max(slot.highest_g, g);
    if (slot.state != state) {
        slot.is_shared = true;
        slot.g = std::min(slot.g, g);
        return Fate::lost;
    }
    if (is_cheaper && program_.visited == first_path_kept) {
        return Fate::lost;
    }
    if (is_cheaper) {
        slot.g = g;
        slot.cheapest_from = from;
    }
    if (program_.keeps_copies()) {
        const bool joins = (program_.visited == none || !is_closed) && slot.copies < UINT16_MAX;
        slot.copies += joins ? 1 : 0;
        return joins ? Fate::waits : Fate::known;
    }
    if (!is_cheaper) {
        return Fate::known;
    }
    if (!is_closed) {
        return program_.visited == first_rank_kept ? Fate::left_in_place : Fate::waits;
    }
    if (program_.visited == always_reopens || deepens_) {
        slot.copies = slot.copies_taken + 1;
        return Fate::waits;
    }
    return program_.visited == never_reopens ? Fate::lost : Fate::known;
}

void ShadowFrontier::mark_expanded(KeySlot& slot, StateId state, float g) {
    slot.state = slot.copies == 0 ? state : slot.state;
    slot.copies = std::max(slot.copies, ++slot.copies_taken);
    slot.expanded_g = std::min(slot.expanded_g, g);
    slot.g = std::min(slot.g, slot.expanded_g);
}

std::optional<WaitingKey> ShadowFrontier::take_below(double priority) {
    if (waiting_.empty() || !(waiting_.top().priority < priority)) {
        return std::nullopt;
    }
    const WaitingKey key = waiting_.top();
    waiting_.pop();
    return key;
}

bool ShadowFrontier::still_waits(const WaitingKey& key, const KeySlot* being_expanded) {
    KeySlot& slot = slots_[key.slot];
    const int taken = slot.copies_taken + (&slot == being_expanded ? 1 : 0);
    if (program_.keeps_copies()) {
        return ++slot.copies_due > taken;
    }
    return taken < slot.copies &&
           (key.g <= slot.g || program_.visited == Program::Visited::first_rank_kept);
}

void ShadowFrontier::clear() {
    waiting_ = {};
    slots_.clear();
}

std::optional<float> ShadowFrontier::take_cheapest_copy(StateId state) {
    const auto copy = copy_gs_.lower_bound({state, 0});
    if (copy == copy_gs_.end() || copy->first != state) {
        return std::nullopt;
    }
    return copy_gs_.extract(copy).value().second;
}

}  // namespace sokoscope
