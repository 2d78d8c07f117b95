#include <fmt/format.h>

#include <cmath>
#include <stdexcept>

#include "cli/attempt.h"
#include "cli/command.h"
#include "host/terminal.h"
#include "options/shared_options.h"
#include "options/values.h"
#include "solver/optimise.h"

namespace sokoscope::cli {
namespace {

constexpr double default_seconds_to_shorten = 10;

SolveOptions options_heeding_ctrl_c(const Arguments& arguments, Console& console) {
    SolveOptions options = solve_options_with_progress(arguments, console);
    std::stop_source source;
    options.stop = source.get_token();
    options.on_progress = [source,
                           show = options.on_progress](const SolveProgress& progress) mutable {
        show(progress);
        if (HeldInterrupt::came()) {
            source.request_stop();
        }
    };
    return options;
}

void run_shorten(const Arguments& arguments, Console& console) {
    const auto pick = selected_level(arguments, console);
    if (!pick) {
        return;
    }
    const Level level(pick->entry().grid);
    const Metric metric = arguments.search.metric;
    const Route route = legal_moves(*pick, arguments);
    const Replay before = replay(level, route);
    if (!before.solved) {
        throw std::runtime_error(pick->message("the moves do not solve the level"));
    }
    warn_of_ignored_weights(*pick, metric, console);
    const HeldInterrupt interrupt;
    const Optimised result =
        optimise(level, route, metric, options_heeding_ctrl_c(arguments, console));
    const Replay& after = result.solution;
    const bool shorter = after.lurd != before.lurd;
    const std::string message = fmt::format(
        "{} ({})",
        shorter ? fmt::format("{} became {}", moves_and_pushes(before), moves_and_pushes(after))
                : fmt::format("nothing shorter than {}", moves_and_pushes(before)),
        result.optimal ? least_of(metric)
                       : fmt::format("not proved shortest; {}", describe(result.status)));

    Record record = record_about(*pick);
    record.add({{"status", shorter ? "shortened" : "unchanged"},
                {"solution", after.lurd},
                {"moves", after.moves},
                {"pushes", after.pushes},
                {"moves_before", before.moves},
                {"pushes_before", before.pushes},
                {"optimal", result.optimal ? name_of(metric) : "none"},
                {"seconds", std::round(result.seconds * 1e6) / 1e6},
                {"message", message}});
    record.lines = {pick->heading(), "  " + message, "  " + after.lurd};
    if (arguments.output == Output::lurd) {
        console.print(after.lurd + '\n');
    } else {
        Report(arguments.output, console).print(record);
    }
}

}  // namespace

Command shorten_command() {
    const Option metric =
        option("--metric", "moves|pushes", "What to have fewer of (default: moves)",
               &SearchOptions::metric, one_of<Metric>("moves|pushes"));
    OptionGroup limits = limit_options();
    std::erase_if(limits.options, [](const Option& option) { return option.names == "--threads"; });
    limits.options.front().help = fmt::format("Default: {}", default_seconds_to_shorten);
    return {.name = "shorten",
            .summary = "Make a solution shorter, by searching the positions near it",
            .example = "level.xsb --moves rurrDDlU --metric pushes",
            .defaults = {.limits = {.seconds = default_seconds_to_shorten}},
            .groups = {{"Options",
                        {level_option(), required(moves_option("A solution")), metric,
                         output_option("text|json|lurd")}},
                       limits},
            .run = run_shorten};
}

}  // namespace sokoscope::cli
