#pragma once

#include "classroom/trace/exhibit.h"
#include "classroom/trace/program_grade.h"

namespace sokoscope {

// Puts a fault into words, and finds the board that proves it. It says nothing of the cause.
ProvedFault report_of(const Fault& fault, Exhibit& exhibit, const Assignment& assignment);

}  // namespace sokoscope
