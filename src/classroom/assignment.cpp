#include "classroom/assignment.h"

#include <fmt/format.h>

namespace sokoscope {

Assignment assignment_of(const SearchOptions& options) {
    const bool deepens = traits_of(options.algorithm).deepens;
    const Algorithm with_frontier =
        uses_heuristic(options.algorithm) ? Algorithm::astar : Algorithm::ucs;
    return {.algorithm = deepens ? with_frontier : options.algorithm,
            .metric = options.metric,
            .h_weight = options.algorithm == Algorithm::astar ? options.h_weight : 1,
            .keep_duplicates = options.keep_duplicates,
            .deepens = deepens};
}

std::string title_of(const Assignment& assignment) {
    std::string title = fmt::format("{} by {}",
                                    !assignment.deepens   ? title_of(assignment.algorithm)
                                    : assignment.uses_h() ? "IDA*"
                                                          : "IDS",
                                    name_of(assignment.metric));
    if (assignment.heuristic && assignment.uses_h()) {
        title += fmt::format(", with h = {}", name_of(*assignment.heuristic));
    }
    if (const EdgeCosts costs = assignment.real_costs(); costs != EdgeCosts{}) {
        title += fmt::format(", where a step costs {} and a push {}", costs.step, costs.push);
    }
    return title;
}

}  // namespace sokoscope
