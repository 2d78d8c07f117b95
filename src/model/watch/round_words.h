#pragma once

#include <string>

#include "search/record.h"

namespace sokoscope {

// What Watch mode says about the searches that work in rounds: iterative deepening and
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
