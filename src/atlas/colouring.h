#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "atlas/survey.h"
#include "deadlock/detector.h"
#include "graph/moves.h"
#include "limits/limits.h"

namespace sokoscope {

// What a state of the map is to a search, or to a player.
enum class Standing : std::uint8_t {
    not_reached,
    behind_prune,    // The rules refuse a push on its path, so it is never stored.
    lit_allowed,     // As `not_reached`, but lit because a caption is about it.
    lit_cut_off,     // As `behind_prune`, but lit.
    covered_before,  // An earlier round of iterative deepening stored it, but this one has not yet.
    expanded,
    frontier,
    pruned_here,
    can_win,  // Also a state that a backward wave has expanded.
    doomed,
};
inline constexpr std::size_t standing_count = 10;

// A standing for each state of a map. It notes when the search met each state, so it can show any
// moment of the past. All long work is done in slices.
class Colouring {
public:
    static constexpr MapId block_size = 256;

    // What the rules shadowed in `before`, if that is of the same map, stays until it is judged
    // anew.
    Colouring(std::shared_ptr<const StateMap> map, RuleSet rules,
              const Colouring* before = nullptr);

    // Judges the pushes of the map, from the centre out to this ring.
    void cast_shadows(Clock::time_point deadline = Clock::time_point::max(), int ring = INT32_MAX);
    bool has_all_shadows() const { return judged_ == map_->tree.size(); }

    // Always of the same search. It catches up, and shows the search's current expansion.
    void follow(const Record& search, Clock::time_point deadline = Clock::time_point::max());
    bool is_up_with(const Record& search) const;
    // The second colouring, for a whole space: can win, doomed, or behind a prune.
    void show_winnable(bool shows);
    bool shows_winnable() const { return shows_winnable_; }

    // If `before` had other rules, the states that they judged differently are lit, and counted
    // here.
    struct RuleChange {
        MapId cut_off = 0;
        MapId allowed = 0;
    };
    const std::optional<RuleChange>& rule_change() const { return rule_change_; }

    // Lights the wedge behind a state, or nothing, in place of whatever was lit.
    void light_behind(std::optional<MapId> state);
    std::optional<MapId> lit_wedge() const { return lit_wedge_; }

    const StateMap& map() const { return *map_; }
    const std::shared_ptr<const StateMap>& shared_map() const { return map_; }
    std::span<const Standing> standings() const { return standings_; }
    MapId count(Standing standing) const;  // A state counts the same whether it is lit or not.
    // Of the states that the search has stored so far, those that are not on the map.
    std::uint64_t stored_beyond_rim() const { return stored_beyond_rim_; }
    bool is_mostly_beyond_rim() const;

    // The state of the refused push that shadows this one, perhaps itself, and the rule.
    struct Refusal {
        MapId state;
        Rule rule;
    };
    std::optional<Refusal> refusal(MapId state) const;
    // The expansion that first stored or pruned it, if the search has been followed that far.
    std::optional<std::uint64_t> met_at(MapId state) const;
    std::optional<StateId> search_state(const Record& search, MapId state) const;
    Position position(const Record& search, MapId state) const;

    // Versions only grow, even from one colouring to the next.
    std::uint64_t version() const { return version_; }
    std::uint64_t version_of_block(std::size_t block) const { return blocks_[block].version; }
    std::size_t memory_bytes() const;

private:
    using Moment = std::uint32_t;
    static constexpr Moment never = UINT32_MAX;
    static constexpr Moment refused = never - 1;

    struct Times {
        Moment met = never;
        Moment expanded = never;  // Or `refused`.
    };
    struct Block {
        Moment earliest = never;  // Of the times of its states.
        Moment latest = 0;
        bool is_stale = true;
        std::uint64_t version = 0;
    };

    std::optional<Rule> rule_against(MapId state);
    void go_to_round(const Record& search);
    void begin_round(const Record& search, std::size_t round, bool keeps_ground);
    void read_stored(const Record& search);
    void read_expansion(const Record& search);
    void read_prunes(const Record& search, StateId parent, std::uint64_t first_note);
    void stamp(MapId state, Times times);
    void set_lit(MapId state, bool lit);
    Standing standing_of(MapId state) const;
    void show(Moment moment);

    std::shared_ptr<const StateMap> map_;
    DeadlockDetector rules_;
    std::vector<std::optional<Rule>> shadows_;
    MapId judged_ = 1;
    std::vector<bool> lit_;
    std::optional<RuleChange> rule_change_;
    std::optional<MapId> lit_wedge_;

    std::vector<Times> times_;
    Moment read_ = 0;
    std::uint64_t next_note_ = 0;
    StateId next_state_ = 1;
    std::size_t round_ = 0;          // A search that deepens is shown one round at a time.
    std::vector<bool> was_covered_;  // By the round before.
    std::vector<bool> is_backward_;
    std::uint64_t stored_on_map_ = 1;
    std::uint64_t stored_beyond_rim_ = 0;
    std::optional<Moves> moves_;
    Position scratch_;

    Moment shown_ = 0;
    bool shows_winnable_ = false;
    std::vector<Standing> standings_;
    std::array<MapId, standing_count> counts_{};
    std::vector<Block> blocks_;
    std::uint64_t version_ = 0;
};

}  // namespace sokoscope
