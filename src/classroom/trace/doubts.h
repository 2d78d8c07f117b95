#pragma once

#include <optional>
#include <string>

#include "classroom/trace/exhibit.h"

// Reasons why a trace proves less than it seems to.
namespace sokoscope {

struct Doubt {
    std::string title;     // A few words, for a table.
    std::string message;   // Whole sentences.
    std::string meant_as;  // As in LevelGrade.
};

// The trace is not the kind of search that was set, or not one that we know. Nothing in it is a
// fault.
std::optional<Doubt> doubt_about_form(const Trace& trace, const Assignment& assignment);

// The trace may have faults, but it cannot be called right.
std::optional<Doubt> doubt_about_evidence(Exhibit& exhibit, const Assignment& assignment);

// Whether each line follows from the one before, up to a win.
bool is_only_a_solution(Trace& trace);

// Whether the printed values are those of a known heuristic, and a right search with that heuristic
// prints these very lines. So a trace that goes straight to the goal may still be a real one.
bool is_led_by_known_h(Exhibit& exhibit, const Assignment& assignment);

}  // namespace sokoscope
