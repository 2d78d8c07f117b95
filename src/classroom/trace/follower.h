#pragma once

#include <optional>
#include <vector>

#include "classroom/trace/exhibit.h"

// Runs a program beside a trace, and lets the trace make every choice that is free.
//
// A right search may skip a doomed state or come to it late, so every charge about order rests on a
// state that can be won. No sound rule prunes such a state, nor any state on a path to it. Once its
// parent is expanded, it is on the frontier of every right search.
namespace sokoscope {

// The first fault of each kind that the trace has, if a right program is meant. They are in the
// order of their lines.
std::vector<Fault> find_faults(Exhibit& exhibit, const Assignment& assignment);

// The first line that this program would not print, or the number of lines if it would not stop
// there. Nothing if it could have printed the whole trace. The values of h are not compared.
std::optional<LineIndex> first_unexplained(Exhibit& exhibit, const Assignment& assignment,
                                           const Program& program);

}  // namespace sokoscope
