#include "classroom/grade.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "classroom/dead_grid.h"
#include "classroom/trace/grade_trace.h"
#include "cli/command.h"
#include "cli/report.h"
#include "formats/read.h"
#include "options/shared_options.h"
#include "options/values.h"
#include "text/strings.h"

namespace sokoscope::cli {
namespace {

// Each of these adds the fields and lines of one kind of homework, and says whether it is right.
using Marker = bool (*)(const Level&, const Arguments&, Record&, Console&);

void add_board_lines(Record& record, std::string_view board) {
    for (const std::string_view row : split(board.substr(0, board.size() - 1), '\n')) {
        record.lines.push_back(fmt::format("    {}", trimmed_right(row)));
    }
}

bool mark_layers(const Level& level, const Arguments& arguments, Record& record, Console& console) {
    const auto show_progress = [&](GradeProgress progress) {
        const std::string search = progress.mistake == 0
                                       ? "the search that was set"
                                       : fmt::format("mistake {}", progress.mistake);
        console.show_progress(progress.depth / static_cast<double>(arguments.layers.size()),
                              fmt::format("{}, depth {}", search, progress.depth));
    };
    const Grade grade =
        grade_layers(level, arguments.search, arguments.layers, arguments.limits, show_progress);
    record.add({{"match", grade.match},
                {"first_difference", or_null(grade.first_difference)},
                {"likely_cause", or_null(grade.likely_cause)},
                {"message", grade.message}});
    record.lines.push_back("  " + grade.message);
    return grade.match;
}

bool mark_trace(const Level& level, const Arguments& arguments, Record& record,
                Console& /*console*/) {
    const std::string text = read_text_file(*arguments.trace_file, {}, max_trace_bytes);
    std::optional<Trace> trace;
    try {
        trace.emplace(read_trace(text, level, arguments.search.metric));
    } catch (const TraceError& error) {
        throw FormatError(error.what(), error.line, *arguments.trace_file);
    }
    const TraceGrade grade = grade_trace(*trace, arguments.search, arguments.limits);
    const auto of_fault = [&](auto value) {
        return grade.fault ? Field::Value(value) : Field::Value();
    };
    const std::string fault(grade.fault ? name_of(*grade.fault) : "");
    record.add({{"match", grade.match},
                {"fault", of_fault(fault)},
                {"line", of_fault(grade.line)},
                {"path", of_fault(grade.path)},
                {"likely_cause", of_fault(grade.likely_cause)},
                {"message", grade.message},
                {"skipped", std::uint64_t{trace->skipped}}});
    if (grade.fault) {
        record.lines.push_back(
            fmt::format("  {}:{}: {}", *arguments.trace_file, grade.line, fault));
    }
    record.lines.push_back("  " + grade.message);
    if (grade.fault) {
        add_board_lines(record, to_grid(level.board, grade.position).to_symbols());
    }
    return grade.match;
}

bool mark_dead_grid(const Level& level, const Arguments& arguments, Record& record,
                    Console& /*console*/) {
    DeadGrade grade;
    try {
        grade = grade_dead_grid(read_text_file(*arguments.dead_file), level, arguments.search.rules,
                                arguments.homework.dead_definition);
    } catch (const std::invalid_argument& error) {
        throw FormatError(error.what(), 0, *arguments.dead_file);
    }
    const auto places_of = [&](const std::vector<Cell>& cells) {
        CellList places;
        for (const Cell cell : cells) {
            places.emplace_back(level.board.y_of(cell) + 1, level.board.x_of(cell) + 1);
        }
        return places;
    };
    record.add({{"match", grade.match()},
                {"unsound", places_of(grade.unsound)},
                {"missed", places_of(grade.missed)},
                {"message", grade.message}});
    record.lines.push_back("  " + grade.message);
    if (!grade.match()) {
        add_board_lines(record, grade.board);
    }
    return grade.match();
}

Marker marker_for(const Arguments& arguments) {
    const std::array given{!arguments.layers.empty(), arguments.trace_file.has_value(),
                           arguments.dead_file.has_value()};
    if (std::ranges::count(given, true) != 1) {
        throw UsageError("give one of --layers, --trace and --dead");
    }
    return arguments.trace_file ? mark_trace : arguments.dead_file ? mark_dead_grid : mark_layers;
}

void run_grade(const Arguments& arguments, Console& console) {
    require_watched_search(arguments);
    const Marker mark = marker_for(arguments);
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
    const Option trace{
        "--trace", "FILE", "A line of moves for each state that was expanded",
        [](Arguments& arguments, std::string_view text) { arguments.trace_file = text; }};
    const Option layers{"--layers", "1,2,4,...",
                        "Or the states at each depth; the first few will do",
                        [](Arguments& arguments, std::string_view text) {
                            arguments.layers = whole_numbers(text);
                        }};
    const Option dead{
        "--dead", "FILE", "Or the board with an X on each dead square",
        [](Arguments& arguments, std::string_view text) { arguments.dead_file = text; }};
    const Option dead_by{"--dead-by", "either|rules|wall-runs",
                         "Dead squares are those of --prune, or only corners and\nwall runs "
                         "between two corners (default: either)",
                         [](Arguments& arguments, std::string_view text) {
                             arguments.homework.dead_definition =
                                 DeadDefinition(choice_among(text, "either|rules|wall-runs"));
                         }};
    return {.name = "grade",
            .summary = "Check a student's trace, counts or dead squares, and name the mistake",
            .example = "homework.xsb --level 2 --prune corners --layers 1,2,4,5,8",
            .groups = {{"Options",
                        {level_option(), input_file(trace), layers, input_file(dead), dead_by,
                         output_option("text|json|csv")}},
                       search_options(),
                       limit_options()},
            .run = run_grade};
}

}  // namespace sokoscope::cli
