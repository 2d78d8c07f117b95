#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <queue>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "classroom/trace/trace.h"

namespace sokoscope {

// What the visited set and the frontier hold for one key.
struct KeySlot {
    StateId state = no_such_state;  // The first that had this key.
    float g = INFINITY;             // By the cheapest edge so far.
    float highest_g = 0;
    float expanded_g = INFINITY;
    LineIndex first_from = no_line;
    LineIndex cheapest_from = no_line;
    LineIndex last_from = no_line;
    // A right search has one copy of a state. A faulty one may have several.
    std::uint16_t copies = 0;
    std::uint16_t copies_due = 0;
    std::uint16_t copies_taken = 0;
    bool is_shared = false;  // Another state has had the key too.
};

struct WaitingKey {
    double priority = 0;
    std::uint32_t slot = 0;
    LineIndex from = no_line;
    float g = 0;
    bool by_push = false;

    bool operator<(const WaitingKey& other) const {
        return std::tie(other.priority, other.from, other.slot) < std::tie(priority, from, slot);
    }
};

// The visited set and the frontier that a program would have while it printed a trace. It refers to
// the program.
class ShadowFrontier {
public:
    // What becomes of a successor.
    enum class Fate : std::uint8_t {
        waits,
        known,
        lost,           // It is new or cheaper, but a mistake drops it.
        left_in_place,  // It is cheaper, but keeps its old place in the frontier.
    };

    ShadowFrontier(const Program& program, bool deepens) : program_(program), deepens_(deepens) {}

    // The node is needed only if the program has a key of its own.
    std::uint32_t slot_of(const SearchNode* node, StateId state);
    KeySlot& operator[](std::uint32_t slot) { return slots_[slot]; }

    Fate store(KeySlot& slot, StateId state, float g, LineIndex from);
    void add(const WaitingKey& key) { waiting_.push(key); }
    static void mark_expanded(KeySlot& slot, StateId state, float g);
    // Takes the first key, if its priority is below this one.
    std::optional<WaitingKey> take_below(double priority);
    // For a key that has just been taken: whether no line has expanded it yet.
    bool still_waits(const WaitingKey& key, const KeySlot* being_expanded);
    void clear();

    // A board does not say which copy of its state it is. It is taken for the cheapest.
    void add_copy(StateId state, float g) { copy_gs_.emplace(state, g); }
    std::optional<float> take_cheapest_copy(StateId state);

private:
    const Program& program_;
    bool deepens_;
    std::vector<KeySlot> slots_;
    std::unordered_map<std::uint64_t, std::uint32_t> slots_by_key_;
    std::multiset<std::pair<StateId, float>> copy_gs_;
    std::priority_queue<WaitingKey> waiting_;
};

}  // namespace sokoscope
