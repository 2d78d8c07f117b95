
#include <algorithm>
#include <filesystem>
#include <utility>

#include "classroom/course/gradebook.h"
#include "classroom/trace/grader.h"
#include "cli/command.h"
#include "cli/report.h"
#include "formats/read.h"

namespace sokoscope::cli {
namespace {

Record record_of_trace(const Pick& pick, const ProgramGrade& program, const LevelGrade& grade) {
    const ProvedFault* first = grade.first();
    TextList kinds;
    std::string message;
    for (const ProvedFault& fault : grade.faults) {
        kinds.emplace_back(name_of(fault.kind));
        message += fault.message + ' ';
    }
    message += first == nullptr ? grade.message
                                : program.words_for_causes() +
                                      (grade.message.empty() ? "" : " " + grade.message);
    Record record = record_about(pick);
    record.add({{"match", grade.verdict == Verdict::right},
                {"fault", first != nullptr ? Json(kinds[0]) : Json()},
                {"line", first != nullptr ? Json(first->line) : Json()},
                {"path", first != nullptr ? Json(first->path) : Json()},
                {"likely_cause", or_null(first != nullptr ? first->cause : grade.meant_as)},
                {"message", message},
                {"skipped", grade.skipped},
                {"verdict", name_of(grade.verdict)},
                {"faults", kinds},
                {"causes", first != nullptr ? program.causes : TextList{}}});
    record.lines = lines_about(grade, Level(pick.entry().grid));
    record.lines.insert(record.lines.begin(),
                        pick.heading() + ": " + std::string(title_of(grade.verdict)));
    return record;
}

// A trace may be of another level of the file, or of all of them. So the grader is given them all,
// unless some cannot be played.
std::vector<Pick> levels_beside(const Pick& chosen) {
    constexpr std::size_t most_levels = 10'000;
    const std::vector<Entry>& entries = chosen.collection->entries;
    if (entries.size() > most_levels || !std::ranges::all_of(entries, &Entry::valid)) {
        return {chosen};
    }
    std::vector<Pick> picks;
    picks.reserve(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        picks.push_back({chosen.collection, index});
    }
    return picks;
}

}  // namespace

void grade_traces(const Arguments& arguments, Console& console) {
    const Assignment assignment = assignment_in(arguments);
    const std::optional<Pick> chosen = selected_level(arguments, console);
    if (!chosen) {
        return;
    }
    warn_of_ignored_weights(*chosen, assignment.metric, console);
    const std::vector<Pick> picks = levels_beside(*chosen);
    std::vector<Level> levels;
    levels.reserve(picks.size());
    for (const Pick& pick : picks) {
        levels.emplace_back(pick.entry().grid);
    }
    Grader grader(std::move(levels), assignment, arguments.limits);

    // A large text is given away, so that its memory is free once the states are read.
    constexpr std::size_t most_bytes_kept = 8 << 20;
    const std::string& file = *arguments.trace_file;
    const std::size_t room = arguments.limits.memory_bytes / 2;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    const bool is_too_large = !error && size > room && size <= max_trace_bytes;
    std::string text =
        is_too_large ? "" : read_text_file(file, {}, std::min(max_trace_bytes, room));
    std::vector<HandedTrace> traces =
        arguments.levels ? std::vector<HandedTrace>{} : grader.cases_in(text);
    const bool of_one_run = !traces.empty();
    if (!of_one_run) {
        traces.push_back({picks.size() == 1 ? 0 : chosen->index, [&] {
                              if (is_too_large) {
                                  throw TraceError(std::string(trace_too_large), 0);
                              }
                              return text.size() > most_bytes_kept ? std::exchange(text, {}) : text;
                          }});
    }
    const ProgramGrade program = grader.grade(traces, of_one_run);
    if (!of_one_run && !program.levels[0].unreadable.empty()) {
        throw FormatError(program.levels[0].unreadable, program.levels[0].unreadable_line, file);
    }
    Report report(arguments.output, console);
    for (const LevelGrade& grade : program.levels) {
        report.print(record_of_trace(picks[grade.level], program, grade));
    }
    if (const std::string causes = program.words_for_causes(); !causes.empty()) {
        report.remark(causes);
    }
    console.raise(program.verdict() == Verdict::right ? Exit::answered : Exit::fell_short);
}

}  // namespace sokoscope::cli
