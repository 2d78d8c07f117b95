#pragma once

#include <optional>

#include "classroom/trace/followed_search.h"
#include "classroom/trace/witness.h"

namespace sokoscope {

struct Overestimate {
    LineIndex line = 0;
    int distance = 0;
};

// The first line whose h is above its true distance. On a level too large to know every distance,
// lines are asked about one by one for a while, and the witness counts the rest as open.
std::optional<Overestimate> first_overestimate(const Trace& trace, Witness& witness);

}  // namespace sokoscope
