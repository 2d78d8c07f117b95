#include <fmt/format.h>

#include <filesystem>
#include <map>

#include "cli/attempt.h"
#include "cli/command.h"
#include "core/words.h"
#include "host/atomic_file.h"
#include "options/shared_options.h"

namespace sokoscope::cli {
namespace {

Arguments solve_defaults() {
    return {.search = {.rules = RuleSet::all()}, .automatic = true};
}

// With --output length, only a proved optimum will do.
Arguments aimed_at_length(Arguments arguments) {
    if (arguments.aim == Aim::any) {
        throw UsageError("--output length needs --metric moves, pushes or cost");
    }
    if (!arguments.automatic && !finds_shortest(arguments.search)) {
        throw UsageError(
            fmt::format("--output length needs an optimum, which {} does not prove",
                        arguments.search.metric == Metric::cost || arguments.search.h_weight != 1
                            ? title_of(arguments.search)
                            : name_of(arguments.search.algorithm)));
    }
    arguments.aim = aim_for(arguments.search.metric);
    return arguments;
}

std::string bare_answer(const Attempt& attempt, const Arguments& arguments) {
    if (!attempt.solution) {
        return attempt.answered() ? "-1" : "?";
    }
    if (arguments.output == Output::lurd) {
        return attempt.solution->lurd;
    }
    return std::to_string(length_of(*attempt.solution, arguments.search.metric));
}

std::vector<std::string> account_of(const Pick& pick, const Attempt& attempt) {
    if (!attempt.status) {
        return {pick.heading(), "  invalid: " + attempt.message};
    }
    std::vector<std::string> lines{pick.heading(), "  " + attempt.message};
    if (attempt.solution && attempt.solution->moves > 0) {
        lines.push_back("  " + attempt.solution->lurd);
    }
    const Counters& counters = attempt.counters;
    lines.push_back(fmt::format("  expanded {}, visited {}, frontier {}, duplicates {}",
                                with_commas(counters.expanded), with_commas(counters.visited),
                                with_commas(counters.frontier), with_commas(counters.duplicates)));
    if (attempt.bounds && !attempt.bounds->empty()) {
        lines.push_back(fmt::format("  {}, up to a bound of {}; cut off {}; {} held at the end",
                                    counted(attempt.bounds->size(), "round", "rounds"),
                                    attempt.bounds->back(), with_commas(counters.cut_off),
                                    counted(counters.held, "state", "states")));
    }
    std::string pruned;
    for (const Rule rule : all_rules) {
        if (counters.pruned_by(rule) > 0) {
            pruned += fmt::format("{} {} by {}", pruned.empty() ? "" : ",",
                                  with_commas(counters.pruned_by(rule)), name_of(rule));
        }
    }
    lines.push_back(fmt::format("  pruned{}; {}, {:.3f} s", pruned.empty() ? " 0" : pruned,
                                byte_size(counters.memory_bytes), attempt.seconds));
    return lines;
}

// The strong solver has no steps to print, so the search is BFS unless another is named.
Arguments aimed_at_trace(Arguments arguments) {
    arguments.automatic = arguments.automatic && arguments.given.contains("--algorithm");
    require_watched_search(arguments);
    return arguments;
}

void warn_of_ignored_options(const Arguments& arguments, Console& console) {
    const SearchOptions& search = arguments.search;
    const SearchOptions usual = solve_defaults().search;
    if (arguments.automatic && (search.rules != usual.rules || search.order != usual.order)) {
        console.warn("auto ignores --prune and --order; add --algorithm bfs to use them");
    }
    if (search.heuristic != usual.heuristic && !uses_heuristic(search.algorithm)) {
        console.warn("--heuristic is ignored; add --algorithm astar, idastar or greedy to use it");
    }
    if (search.h_weight != usual.h_weight && search.algorithm != Algorithm::astar) {
        console.warn("--h-weight is ignored; add --algorithm astar to use it");
    }
}

Attempt attempt_pick(const Pick& pick, const Arguments& arguments, Console& console, Turn turn) {
    if (!announce(pick, console)) {
        return {.message = *pick.entry().problem,
                .has_rounds = !arguments.automatic && has_rounds(arguments.search.algorithm)};
    }
    warn_of_ignored_weights(pick, arguments.search.metric, console);
    Attempt attempt = attempt_level(Level(pick.entry().grid), arguments, console, turn);
    if (arguments.trace_file == "-") {
        console.print(attempt.trace);
    } else if (arguments.trace_file) {
        write_file_atomically(*arguments.trace_file, attempt.trace);
    }
    return attempt;
}

void run_solve(const Arguments& given, Console& console) {
    Arguments arguments = given.trace_file ? aimed_at_trace(given) : given;
    arguments = given.output == Output::length ? aimed_at_length(arguments) : arguments;
    warn_of_ignored_options(arguments, console);
    const bool bare = arguments.output == Output::length || arguments.output == Output::lurd;
    const std::vector<Pick> picks = selected_levels(arguments, console);
    if (arguments.trace_file && picks.size() > 1) {
        throw UsageError("--trace is for one level: choose it with --level");
    }
    Report report(arguments.output, console);
    std::map<std::string, std::size_t> tally;
    double seconds = 0;
    for (std::size_t index = 0; index < picks.size(); ++index) {
        const Pick& pick = picks[index];
        const Attempt attempt = attempt_pick(pick, arguments, console, {index, picks.size()});
        if (bare && attempt.status && !attempt.answered()) {
            console.warn(pick.message(attempt.message));
        }
        Record record = record_about(pick);
        record.add(attempt.fields());
        record.add({{"engine", or_null(attempt.engine)}});
        record.lines =
            bare ? std::vector{bare_answer(attempt, arguments)} : account_of(pick, attempt);
        report.print(record);
        ++tally[attempt.status_name()];
        seconds += attempt.seconds;
    }
    if (picks.size() > 1) {
        report.remark(fmt::format(
            "{} levels in {:.2f} s: {} solved, {} unsolvable, {} stopped at a limit, {} invalid",
            picks.size(), seconds, tally["solved"], tally["unsolvable"], tally["limit"],
            tally["invalid"]));
    }
}

}  // namespace

Command solve_command() {
    const Option trace =
        output_file(option("--trace", "FILE", "Write a line for each state that the search expands",
                           &Arguments::trace_file));
    return {.name = "solve",
            .summary = "Solve levels, or prove that they have no solution",
            .example = "levels.xsb --level 1-10 --metric pushes --output csv",
            .paths = Paths::many,
            .defaults = solve_defaults(),
            .groups = {{"Options",
                        {level_range_option(), output_option("text|json|csv|length|lurd"), trace}},
                       search_options(solve_defaults()),
                       limit_options()},
            .run = run_solve};
}

}  // namespace sokoscope::cli
