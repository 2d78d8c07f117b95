#include "classroom/grade.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "classroom/dead_grid.h"
#include "cli/command.h"
#include "cli/report.h"
#include "formats/read.h"
#include "options/shared_options.h"
#include "options/values.h"
#include "text/strings.h"

namespace sokoscope::cli {
namespace {

// This and the next add the fields and lines of one kind of homework, and say whether it is right.
bool mark_layers(const Level& level, const Arguments& arguments, Record& record, Console& console) {
    const auto show_progress = [&](GradeProgress progress) {
        const std::string search = progress.mistake == 0
                                       ? "the search that was set"
                                       : fmt::format("mistake {}", progress.mistake);
        console.show_progress(progress.depth / static_cast<double>(arguments.layers.size()),
                              fmt::format("{}, depth {}", search, progress.depth));
    };
    const Grade grade = grade_layers(level, arguments.search, arguments.layers, arguments.limits,
                                     show_progress, arguments.last_depth);
    record.add({{"match", grade.match},
                {"first_difference", or_null(grade.first_difference)},
                {"likely_cause", or_null(grade.likely_cause)},
                {"message", grade.message}});
    record.lines.push_back("  " + grade.message);
    return grade.match;
}

bool mark_dead_grid(const Level& level, const Arguments& arguments, Record& record,
                    Console& /*console*/) {
    DeadGrade grade;
    try {
        grade = grade_dead_grid(read_text_file(*arguments.dead_file), level, arguments.search.rules,
                                arguments.dead_definition);
    } catch (const std::invalid_argument& error) {
        throw FormatError(error.what(), 0, *arguments.dead_file);
    }
    const auto places_of = [&](const std::vector<Cell>& cells) {
        std::vector<std::pair<int, int>> places;  // Rows and columns, counted from 1.
        places.reserve(cells.size());
        for (const Cell cell : cells) {
            places.emplace_back(level.board.y_of(cell) + 1, level.board.x_of(cell) + 1);
        }
        return places;
    };
    record.add({{"match", grade.match()},
                {"unsound", places_of(grade.unsound), Field::InCsv::as_json},
                {"missed", places_of(grade.missed), Field::InCsv::as_json},
                {"message", grade.message}});
    record.lines.push_back("  " + grade.message);
    if (!grade.match()) {
        record.add_board(rows_of(grade.board));
    }
    return grade.match();
}

void run_grade(const Arguments& arguments, Console& console) {
    require_watched_search(arguments);
    const std::array given{!arguments.layers.empty(), arguments.trace_file.has_value(),
                           arguments.dead_file.has_value()};
    if (std::ranges::count(given, true) != 1) {
        throw UsageError("give one of --layers, --trace and --dead");
    }
    if (arguments.trace_file) {
        grade_traces(arguments, console);
        return;
    }
    const auto mark = arguments.dead_file ? mark_dead_grid : mark_layers;
    const auto pick = selected_level(arguments, console);
    if (!pick) {
        return;
    }
    if (!arguments.dead_file) {
        warn_of_ignored_weights(*pick, arguments.search.metric, console);
    }
    Record record = record_about(*pick);
    record.lines = {pick->heading()};
    const bool is_right = mark(Level(pick->entry().grid), arguments, record, console);
    Report(arguments.output, console).print(record);
    console.raise(is_right ? Exit::answered : Exit::fell_short);
}

}  // namespace

Command grade_command() {
    const Option trace =
        option("--trace", "FILE", "A line of moves for each state that was expanded",
               &Arguments::trace_file);
    const Option layers = option("--layers", "1,2,4,...", "Or the number of states at each depth",
                                 &Arguments::layers, whole_numbers);
    const Option depth =
        option("--depth", "N",
               "The last depth that --layers must give\n(default: the one before the goal)",
               &Arguments::last_depth, numbers(0, 1'000'000));
    const Option dead = option("--dead", "FILE", "Or the board with an X on each dead square",
                               &Arguments::dead_file);
    const Option dead_by =
        option("--dead-by", "either|rules|wall-runs",
               "Dead squares are those of --prune, or only corners and\nwall runs "
               "between two corners (default: either)",
               &Arguments::dead_definition, one_of<DeadDefinition>("either|rules|wall-runs"));
    return {.name = "grade",
            .summary = "Check a student's trace, counts or dead squares, and name the mistake",
            .example = "homework.xsb --level 2 --prune corners --depth 4 --layers 1,2,4,5,8",
            .groups = {{"Options",
                        {level_option(), input_file(trace), layers, depth, input_file(dead),
                         dead_by, output_option("text|json|csv")}},
                       search_options(),
                       cost_options(),
                       limit_options()},
            .run = run_grade};
}

}  // namespace sokoscope::cli
