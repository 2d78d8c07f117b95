#include <fmt/format.h>

#include <algorithm>

#include "cli/attempt.h"
#include "cli/command.h"
#include "core/words.h"
#include "model/compare/lineup.h"
#include "options/shared_options.h"

namespace sokoscope::cli {
namespace {

constexpr std::string_view comparison_row = "{:<{}} {:>11} {:>11} {:>10} {:>8} {:>8}  {}";

struct Rung {
    std::string label;
    RuleSet rules;
};

// The ladder, and then the rules of --prune if they are not on it.
std::vector<Rung> rungs_with(RuleSet asked) {
    std::vector<Rung> rungs;
    for (const SearchOptions& step : rule_ladder({})) {
        rungs.push_back(
            {rungs.empty() ? "none" : fmt::format("+ {}", name_of(all_rules[rungs.size() - 1])),
             step.rules});
    }
    if (std::ranges::find(rungs, asked, &Rung::rules) == rungs.end()) {
        rungs.push_back({name_of(asked), asked});
    }
    return rungs;
}

void run_compare(const Arguments& given, Console& console) {
    require_watched_search(given);
    const auto pick = selected_level(given, console);
    if (!pick) {
        return;
    }
    warn_of_ignored_weights(*pick, given.search.metric, console);
    const Level level(pick->entry().grid);
    const std::vector<Rung> rungs = rungs_with(given.search.rules);
    const std::size_t label_width = std::max<std::size_t>(10, rungs.back().label.size());
    Report report(given.output, console);
    report.remark(fmt::format("{} ({})", pick->heading(), title_of(given.search)));
    report.remark(fmt::format(comparison_row, "Rules", label_width, "Expanded", "Visited", "Pruned",
                              "Memory", "Seconds", "Result"));
    for (std::size_t index = 0; index < rungs.size(); ++index) {
        Arguments arguments = given;
        arguments.search.rules = rungs[index].rules;
        const Attempt attempt = attempt_level(level, arguments, console, {index, rungs.size()});
        const Counters& counters = attempt.counters;
        Record record = record_about(*pick);
        record.add({{"algorithm", name_of(arguments.search.algorithm)},
                    {"metric", name_of(arguments.search.metric)},
                    {"prune", name_of(arguments.search.rules)}});
        record.add(attempt.fields());
        record.lines = {fmt::format(
            comparison_row, rungs[index].label, label_width, with_commas(counters.expanded),
            with_commas(counters.visited), with_commas(counters.total_pruned()),
            byte_size(counters.memory_bytes), fmt::format("{:.3f}", attempt.seconds),
            attempt.solution ? moves_and_pushes(*attempt.solution) : attempt.message)};
        report.print(record);
    }
}

}  // namespace

Command compare_command() {
    return {.name = "compare",
            .summary = "Search one level with more and more deadlock rules",
            .example = "levels.xsb --level 3 --metric pushes",
            .groups = {{"Options", {level_option(), output_option("text|json|csv")}},
                       search_options(),
                       limit_options()},
            .run = run_compare};
}

}  // namespace sokoscope::cli
