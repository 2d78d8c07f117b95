#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "classroom/trace/trace.h"
#include "search/author.h"
#include "search/options.h"
#include "search/record/history.h"

namespace sokoscope {

// A trace as the notes of a Record, for successors in the order udlr. A trace shows only what was
// expanded, so the rest is inferred: a successor that was due and never came counts as pruned if a
// rule of ours catches it, and otherwise as a duplicate of no state.
struct TraceScript {
    std::vector<StateId> expansions;
    std::vector<int> line_numbers;  // Of each in the file.
    std::vector<Note> notes;
    std::vector<int> h;  // By state; -1 where none was printed.
    std::optional<StateId> goal;
    RuleSet rules;  // Those that the notes name.
};

// Up to the first line that follows from no line before it. `missed` is known never to have waited.
TraceScript script_of(Trace& trace, const SearchOptions& options, std::optional<StateId> missed);

// With no goal, the record ends as `cancelled`: a trace proves no level unsolvable.
MakeAuthor author_of(std::shared_ptr<const TraceScript> script);

}  // namespace sokoscope
