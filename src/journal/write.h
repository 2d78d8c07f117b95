#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "journal/journal.h"

namespace sokoscope::journal {

// Runs the solver on one thread, and so on the same course every time, and writes down what it
// does. The journal so far is reported a few times a second. However the pages are thinned out,
// the expansion that is the `bookmark` keeps its own.
Journal solve_and_write(const Level& level, SolveOptions options,
                        std::optional<std::uint64_t> bookmark = {},
                        const std::function<void(const Journal&)>& report = {});

}  // namespace sokoscope::journal
