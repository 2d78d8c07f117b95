#pragma once

#include <string>
#include <vector>

#include "model/watch/watch.h"

namespace sokoscope {

// What Watch mode says about a search, in plain words.

// "Same as state 3,238".
std::string verdict_of(const Successor& successor);

// One or two sentences on why.
std::string reason_for(const Record& search, const Successor& successor);

// What the algorithm does, and what it has shown so far.
std::string summary_of(const Record& search);

// Whether both g and h decide which state is next.
inline bool goes_by_f(const Record& search) {
    const AlgorithmTraits& algorithm = traits_of(search.options().algorithm);
    return algorithm.uses_h && (algorithm.keeps_shorter_paths || algorithm.deepens);
}

// "g 4 + h 8 = f 12" for A*, "h 8" for greedy, and nothing for the others.
std::string scores_of(const Record& search, StateId state);

// "State 12 · depth 4", with its scores.
std::string state_in_brief(const Record& search, StateId state);

// "Line 12: a missed state", "No fault", or why a trace has no verdict yet.
std::string verdict_of(const TraceRun& trace);

// Whether the boxes have weights that the search's metric does not count.
inline bool ignores_weights(const Record& search) {
    return search.options().metric != Metric::cost && !search.level().start.weights.empty();
}

struct Outcome {
    Status status;
    std::string headline;
    std::string detail;
    bool is_fault = false;
};

// There is none while the search goes on.
std::optional<Outcome> outcome_of(const Watch& watch);

// The rest is about the searches that work in rounds: iterative deepening and
// bidirectional search. The record must have begun a round, unless a function says otherwise.

// "14 moves" for IDS, and "f = 14" for IDA*.
std::string bound_in_words(const Record& search, std::int64_t bound);

// "Round 12, with a bound of 14 moves".
std::string round_in_brief(const Record& search);

// What the rounds have shown so far, in a sentence or two. The record need not have begun a round.
std::string account_of_rounds(const Record& search);

// Why a successor was cut off, counted as a repeat, or met the other wave. It is empty for any
// other successor.
std::string reason_in_round(const Record& search, const Successor& successor);

}  // namespace sokoscope
