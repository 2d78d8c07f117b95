#include "model/compare/ladder.h"

namespace sokoscope {

std::vector<SearchOptions> rule_ladder(SearchOptions options) {
    options.rules = RuleSet::none();
    std::vector<SearchOptions> rungs{options};
    for (const Rule rule : all_rules) {
        options.rules.set(rule, true);
        rungs.push_back(options);
    }
    return rungs;
}

}  // namespace sokoscope
