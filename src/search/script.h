#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "search/author.h"
#include "search/record/notes.h"

namespace sokoscope {

// Somebody else's search, written out so that a Record can play it.
struct TraceScript {
    std::vector<StateId> expansions;
    std::vector<int> line_numbers;  // Of each expansion, in the file that it came from.
    std::vector<Note> notes;        // One for each move of each expansion, in the order udlr.
    std::vector<int> h;             // By state. It is -1 where none was printed.
    std::optional<StateId> goal;
    RuleSet rules;  // Those that the notes name.
};

// With no goal, the record ends as `cancelled`, because a trace cannot prove a level unsolvable.
MakeAuthor author_of(std::shared_ptr<const TraceScript> script);

}  // namespace sokoscope
