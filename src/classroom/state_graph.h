#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/level.h"
#include "core/walk.h"
#include "deadlock/detector.h"
#include "limits/limits.h"
#include "search/successors.h"

namespace sokoscope {

// A state that can never be won, though the rules let it through.
struct Miss {
    StateId state = 0;
    std::optional<Push> fatal_push;  // If it is one push away from a state that can be won.
};

// Every state that a search with the given rules could store, and the truth about each: whether a
// goal can be reached from it. The work is done in slices; a solved state has no successors.
class StateGraph {
public:
    enum class Stage : std::uint8_t { exploring, tracing_back, judging, done, too_large };

    static constexpr std::size_t default_most_states = 3'000'000;

    StateGraph(const Level& level, Metric metric, RuleSet rules,
               std::size_t most_states = default_most_states);
    StateGraph(const StateGraph&) = delete;
    StateGraph& operator=(const StateGraph&) = delete;

    void advance(Clock::time_point deadline = Clock::time_point::max());

    Stage stage() const { return stage_; }
    bool is_working() const { return stage_ < Stage::done; }
    const Level& level() const { return level_; }
    Metric metric() const { return metric_; }
    RuleSet rules() const { return rules_.rules(); }
    std::size_t size() const { return store_.size(); }
    Position position(StateId state) const;

    // The rest hold once the stage is `done`.
    bool is_winnable(StateId state) const { return winnable_[state]; }
    std::size_t winnable_count() const { return traced_.size(); }
    std::size_t doomed_count() const { return size() - winnable_count(); }

    // The doomed states are grouped by the first of the rules that are off to see that they are
    // lost; those that no rule sees form one more group.
    struct Group {
        std::size_t states = 0;
        // The ones to show, shallowest first: all that follow a fatal push, and one for each other
        // way that the boxes can stand.
        BlockArray<Miss> just_lost;
        BlockArray<Miss> long_lost;

        std::size_t miss_count() const { return just_lost.size() + long_lost.size(); }
        const Miss& miss(std::size_t index) const {
            return index < just_lost.size() ? just_lost[index]
                                            : long_lost[index - just_lost.size()];
        }
    };
    const Group& group(std::optional<Rule> caught_by) const { return groups_[slot_of(caught_by)]; }
    std::optional<Evidence> evidence_for(const Miss& miss) const {
        return other_rules_.explain_position(position(miss.state));
    }

private:
    static constexpr std::uint32_t no_edge = UINT32_MAX;

    // The edges into a state form a list.
    struct Edge {
        StateId from;
        std::uint32_t next;
    };

    static std::size_t slot_of(std::optional<Rule> rule) { return rule ? index_of(*rule) + 1 : 0; }

    bool take_step_of_work();
    void expand(StateId state);
    void add_edge(StateId from, State to);
    void trace_back(StateId state);
    void judge(StateId state);

    Level level_;
    Metric metric_;
    std::size_t most_states_;
    DeadlockDetector rules_;
    mutable DeadlockDetector other_rules_;  // Only its scratch space changes.
    StateStore store_;
    BlockArray<Edge> edges_;
    BlockArray<std::uint32_t> first_edge_into_;

    Stage stage_ = Stage::exploring;
    std::size_t next_ = 0;  // How far this stage has come.
    Position position_;
    Successors successors_;

    std::vector<bool> winnable_;
    BlockArray<StateId> traced_;  // The winnable states, as a queue that starts with the goals.
    std::array<Group, all_rules.size() + 1> groups_;
    std::vector<std::uint8_t> groups_showing_;  // By layout, a bit for each group.
};

}  // namespace sokoscope
