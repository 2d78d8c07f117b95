#include "classroom/grade.h"
#include "cli/command.h"

#include <fmt/format.h>

#include "cli/report.h"
#include "options/shared_options.h"
#include "options/values.h"

namespace sokoscope::cli {
namespace {

void read_layers(Arguments& arguments, std::string_view text) {
    arguments.layers = whole_numbers(text);
}

void run_grade(const Arguments& arguments, Console& console) {
    require_watched_search(arguments);
    const auto pick = selected_level(arguments, console);
    if (!pick) {
        return;
    }
    const auto show_progress = [&](GradeProgress progress) {
        const std::string search = progress.mistake == 0
                                       ? "the search that was set"
                                       : fmt::format("mistake {}", progress.mistake);
        console.show_progress(progress.depth / static_cast<double>(arguments.layers.size()),
                              fmt::format("{}, depth {}", search, progress.depth));
    };
    const Grade grade = grade_layers(Level(pick->entry().grid), arguments.search, arguments.layers,
                                     arguments.limits, show_progress);
    Record record = record_about(*pick);
    record.add({{"match", grade.match},
                {"first_difference", or_null(grade.first_difference)},
                {"likely_cause", or_null(grade.likely_cause)},
                {"message", grade.message}});
    record.lines = {pick->heading(), "  " + grade.message};
    Report(arguments.output, console).print(record);
    console.raise(grade.match ? Exit::answered : Exit::fell_short);
}

}  // namespace

Command grade_command() {
    const Option layers{"--layers", "1,2,4,...", "States at each depth; the first few will do",
                        read_layers};
    return {.name = "grade",
            .summary = "Check a student's layer counts, and find the likely mistake",
            .example = "homework.xsb --level 2 --prune corners --layers 1,2,4,5,8",
            .groups = {{"Options", {level_option(), required(layers), output_option("text|json")}},
                       search_options(),
                       limit_options()},
            .run = run_grade};
}

}  // namespace sokoscope::cli
