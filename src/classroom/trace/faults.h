#pragma once

#include <optional>
#include <string_view>

#include "classroom/trace/followed_search.h"
#include "classroom/trace/witness.h"

namespace sokoscope {

// Where one line shows several, the first of these is reported.
enum class FaultKind : std::uint8_t {
    illegal_move,
    expanded_twice,
    out_of_order,
    missed_state,
    overestimate,
};

// "illegal-move".
std::string_view name_of(FaultKind kind);
// "an illegal move".
std::string_view title_of(FaultKind kind);

// Something that no right search does, whatever its order of successors, its tie-breaks and its
// sound pruning.
struct Fault {
    enum class Proof : std::uint8_t {
        breaks_rules,
        not_a_successor,  // A board that no move leads to.
        repeats,
        overtakes,     // `other` can be won, and was due before this line.
        longer_path,   // A shorter one to this state was known.
        orphan,        // Its path leads through `other`, which was not expanded before.
        past_optimum,  // `other` lies on a best solution, and the search has gone beyond that.
        gives_up,      // The trace ends with no solution, and `other` can be won.
        h_too_high,
    };

    FaultKind kind = FaultKind::illegal_move;
    Proof proof = Proof::breaks_rules;
    LineIndex line = 0;
    StateId other = no_such_state;
    Route route_to_other;
    int bound =
        0;  // What the line should have kept to: the g of `other`, the optimum, or h's limit.
    std::optional<int> found;  // The length of the solution that the search ended with.
};

// Follows the trace as far as its first fault, or to its end, or until the witness halts.
std::optional<Fault> find_fault(FollowedSearch& search, Witness& witness);

}  // namespace sokoscope
