#include "cli/assignment_options.h"

#include "options/values.h"

namespace sokoscope::cli {

OptionGroup cost_options() {
    const auto cost = [](const char* name, const char* help, int EdgeCosts::* member) {
        return Option{name, "N", help, [member](Arguments& arguments, std::string_view text) {
                          arguments.homework.costs.*member = small_number(text, 0, 1000);
                      }};
    };
    return {"Costs, for ucs, astar, ids and idastar",
            {cost("--step-cost", "Of a step that pushes nothing (default: 1)", &EdgeCosts::step),
             cost("--push-cost", "Of a step that pushes a box (default: 1)", &EdgeCosts::push)}};
}

Assignment assignment_in(const Arguments& arguments) {
    require_watched_search(arguments);
    Assignment assignment = assignment_of(arguments.search);
    assignment.costs = arguments.homework.costs;
    assignment.keys = arguments.reading.keys;
    if (arguments.homework.names_heuristic) {
        assignment.heuristic = arguments.search.heuristic;
    }
    if (assignment.costs != assignment.real_costs()) {
        throw UsageError("--step-cost and --push-cost need --algorithm ucs, astar, ids or idastar");
    }
    return assignment;
}

}  // namespace sokoscope::cli
