#pragma once

#include <optional>

#include "classroom/trace/trace.h"
#include "search/script.h"

namespace sokoscope {

// A trace shows only what was expanded, so the rest of its script is inferred. A successor that was
// due and never came counts as pruned if a rule of ours catches it, and otherwise as a duplicate.
//
// Up to the first line that follows from no line before it. `missed` is known never to have waited.
TraceScript script_of(Trace& trace, const Assignment& assignment, std::optional<StateId> missed);

}  // namespace sokoscope
