#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/walk.h"
#include "deadlock/rule.h"
#include "graph/state_graph.h"

namespace sokoscope {

// A state that can never be won, though the rules let it through.
struct Miss {
    StateId state = 0;
    std::optional<Push> fatal_push;  // If it is one push away from a state that can be won.
};

// What a set of deadlock rules misses on a level.
struct Misses {
    // A doomed state is listed under the first rule that is off and sees that it is lost. The
    // states that no rule sees form one more group.
    struct Group {
        std::size_t states = 0;
        // The ones to show. First come all that follow a fatal push, and then one for each other
        // way that the boxes can stand. Within each part, the shallowest come first.
        std::vector<Miss> shown;
    };

    const Group& group(std::optional<Rule> caught_by) const;
    std::size_t doomed() const { return states - winnable; }
    std::optional<Evidence> evidence_for(const Miss& miss) const;

    RuleSet rules;
    std::size_t states = 0;           // All that the rules let through, or as many as were found.
    std::optional<StateSpace> space;  // It is empty if there are too many to explore.
    std::size_t winnable = 0;
    std::vector<Group> groups;
};

// A question for answer(), in graph/state_graph.h.
struct FindMisses {
    Level level;
    Metric metric = Metric::moves;
    RuleSet rules;
    GraphBudget budget{3'000'000};

    StateSpace space() const { return {level, metric}; }
    Misses read(StateGraph graph, const std::stop_token& stop) const;
    bool operator==(const FindMisses&) const = default;
};

}  // namespace sokoscope
