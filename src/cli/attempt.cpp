#include "cli/attempt.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "classroom/trace/write_trace.h"
#include "core/words.h"
#include "model/solver/solver_feed.h"
#include "search/search.h"

namespace sokoscope::cli {
namespace {

void show_search_progress(Console& console, Turn turn, const Limits& limits, double seconds,
                          std::uint64_t expanded, std::size_t memory_bytes) {
    const double spent = limits.share_used(seconds, expanded, memory_bytes);
    const std::string place =
        turn.count > 1 ? fmt::format("{} of {}: ", turn.index + 1, turn.count) : "";
    console.show_progress(
        (static_cast<double>(turn.index) + spent) / static_cast<double>(turn.count),
        fmt::format("{}{} expanded, {}, {:.0f} s", place, abbreviated(expanded),
                    byte_size(memory_bytes), seconds));
}

Attempt watched_attempt(const Level& level, const Arguments& arguments, Console& console,
                        Turn turn) {
    Search search(level, arguments.search, arguments.limits,
                  arguments.trace_file ? make_own_search : make_unwatched_search);
    while (search.status() == Status::running) {
        search.advance(Search::unbounded, Clock::now() + std::chrono::milliseconds(100));
        const Counters counters = search.counters();
        show_search_progress(console, turn, arguments.limits, search.seconds(), counters.expanded,
                             counters.memory_bytes);
    }
    Attempt attempt{.status = search.status(),
                    .solution = search.solution(),
                    .counters = search.counters(),
                    .layers = search.layers(),
                    .has_rounds = has_rounds(arguments.search.algorithm),
                    .seconds = search.seconds(),
                    .trace = arguments.trace_file ? trace_of(search) : ""};
    if (traits_of(arguments.search.algorithm).deepens) {
        attempt.bounds.emplace();
        for (const Round& round : search.rounds()) {
            attempt.bounds->push_back(round.bound);
        }
    }
    if (attempt.solution && finds_shortest(arguments.search)) {
        attempt.optimal = arguments.search.metric;
    }
    return attempt;
}

Attempt automatic_attempt(const Level& level, const SolveOptions& options) {
    const SolveResult result = solve(level, options);
    Attempt attempt{.status = result.status,
                    .optimal = result.optimal,
                    .counters = counters_of(result.counters),
                    .seconds = result.seconds,
                    .engine = result.engine};
    attempt.counters.memory_bytes = result.peak_memory_bytes;
    if (result.status == Status::solved) {
        attempt.solution = replay(level, result.route);
    }
    return attempt;
}

std::string verdict_of(const Attempt& attempt) {
    if (!attempt.solution) {
        return std::string(describe(*attempt.status));
    }
    return fmt::format("solved in {} ({})", moves_and_pushes(*attempt.solution),
                       attempt.optimal ? least_of(*attempt.optimal) : "not proved shortest");
}

}  // namespace

std::string Attempt::status_name() const {
    if (!answered()) {
        return status ? "limit" : "invalid";
    }
    return solution ? "solved" : "unsolvable";
}

std::vector<Field> Attempt::fields() const {
    const auto of_solution = [&](auto Replay::* part) {
        return solution ? Json((*solution).*part) : Json();
    };
    Json pruned;
    for (const Rule rule : all_rules) {
        pruned[std::string(name_of(rule))] = counters.pruned_by(rule);
    }
    std::vector<Field> all{{"status", status_name()},
                           {"solution", of_solution(&Replay::lurd)},
                           {"moves", of_solution(&Replay::moves)},
                           {"pushes", of_solution(&Replay::pushes)},
                           {"optimal", optimal ? name_of(*optimal) : "none"},
                           {"seconds", std::round(seconds * 1e6) / 1e6},
                           {"expanded", counters.expanded},
                           {"generated", counters.generated},
                           {"visited", counters.visited},
                           {"frontier", counters.frontier},
                           {"duplicates", counters.duplicates},
                           {"pruned", pruned},
                           {"message", message},
                           {"memory_bytes", counters.memory_bytes},
                           {"cost", of_solution(&Replay::cost)}};
    if (layers) {
        all.push_back({"layers", *layers, Field::InCsv::left_out});
    }
    if (has_rounds) {
        all.push_back({"starts", counters.starts});
        all.push_back({"cut_off", counters.cut_off});
        all.push_back({"held", counters.held});
    }
    if (bounds) {
        all.push_back({"bounds", *bounds, Field::InCsv::left_out});
    }
    return all;
}

Attempt attempt_level(const Level& level, const Arguments& arguments, Console& console, Turn turn) {
    show_search_progress(console, turn, arguments.limits, 0, 0, 0);
    Attempt attempt =
        arguments.automatic
            ? automatic_attempt(level, solve_options_with_progress(arguments, console, turn))
            : watched_attempt(level, arguments, console, turn);
    attempt.message = verdict_of(attempt);
    if (!attempt.answered()) {
        console.raise(Exit::fell_short);
    }
    return attempt;
}

SolveOptions solve_options_with_progress(const Arguments& arguments, Console& console, Turn turn) {
    SolveOptions options = arguments.solve_options();
    options.on_progress = [&console, turn, limits = options.limits](const SolveProgress& progress) {
        show_search_progress(console, turn, limits, progress.seconds, progress.counters.expanded,
                             progress.memory_bytes);
    };
    return options;
}

std::string moves_and_pushes(const Replay& played) {
    return sokoscope::moves_and_pushes(played.moves, played.pushes, ", ") +
           (played.end.weights.empty() ? "" : ", " + counted(played.cost, Metric::cost));
}

std::string least_of(Metric metric) {
    return fmt::format("{} {}", metric == Metric::cost ? "least" : "fewest", name_of(metric));
}

}  // namespace sokoscope::cli
