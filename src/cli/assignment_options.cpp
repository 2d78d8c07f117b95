
#include "cli/command.h"
#include "options/values.h"

namespace sokoscope::cli {

OptionGroup cost_options() {
    return {"Costs, for ucs, astar, ids and idastar",
            {option("--step-cost", "N", "Of a step that pushes nothing (default: 1)",
                    &EdgeCosts::step, numbers(0, 1000)),
             option("--push-cost", "N", "Of a step that pushes a box (default: 1)",
                    &EdgeCosts::push, numbers(0, 1000))}};
}

Assignment assignment_in(const Arguments& arguments) {
    require_watched_search(arguments);
    Assignment assignment = assignment_of(arguments.search);
    assignment.costs = arguments.costs;
    assignment.keys = arguments.reading.keys;
    if (arguments.given.contains("--heuristic")) {
        assignment.heuristic = arguments.search.heuristic;
    }
    if (assignment.costs != assignment.real_costs()) {
        throw UsageError("--step-cost and --push-cost need --algorithm ucs, astar, ids or idastar");
    }
    return assignment;
}

}  // namespace sokoscope::cli
