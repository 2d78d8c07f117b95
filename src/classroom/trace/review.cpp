#include "classroom/trace/review.h"

#include <fmt/format.h>

#include "classroom/trace/grader.h"

namespace sokoscope {
namespace {

// A record cannot start again, so of iterative deepening it plays the round that leads up to the
// line. Returns how many lines come before that round.
LineIndex keep_one_round(Trace& trace, std::size_t line) {
    LineIndex first = 0;
    std::size_t end = trace.lines.size();
    for (LineIndex index = 1; index < end; ++index) {
        if (trace.lines[index].state == 0 && trace.lines[index].depth == 0) {
            index < line ? void(first = index) : void(end = index);
        }
    }
    trace.lines.resize(end);
    trace.lines.erase(trace.lines.begin(), trace.lines.begin() + first);
    for (TraceLine& kept : trace.lines) {
        kept.parent = kept.parent == no_line || kept.parent < first ? no_line : kept.parent - first;
    }
    return first;
}

}  // namespace

TraceReview review_trace(std::string_view text, const Level& level, const SearchOptions& options,
                         const std::stop_token& stop) {
    const Assignment assignment = assignment_of(options);
    return review_of({text}, level, assignment,
                     Grader({level}, assignment, {.seconds = 60}, stop).grade(0, text), 0);
}

TraceReview review_of(const TraceText& text, const Level& level, const Assignment& assignment,
                      const ProgramGrade& program, std::size_t index) {
    const LevelGrade& judged = program.levels[index];
    TraceGrade grade{judged.verdict == Verdict::right, {}, judged.message, program.rivals};
    if (const ProvedFault* worst = judged.worst()) {
        std::string& message = grade.fault.emplace(*worst).message;
        for (const ProvedFault& other : judged.faults) {
            const std::string_view title = other.kind == FaultKind::overestimate
                                               ? "an h that is too high"
                                               : title_of(other.kind);
            message +=
                &other == worst ? "" : fmt::format(" Line {} also shows {}.", other.line, title);
        }
        message += " " + program.words_for_causes();
    }
    try {
        Trace trace = read_trace(text, level, assignment, default_memory_limit());
        if (assignment.deepens && grade.fault) {
            grade.fault->states -= keep_one_round(trace, grade.fault->states - 1);
        } else if (assignment.deepens) {
            keep_one_round(trace, trace.lines.size());
        }
        const bool is_missed = grade.fault && grade.fault->kind == FaultKind::missed_state;
        return {.grade = grade,
                .script =
                    script_of(trace, assignment,
                              is_missed ? trace.states.find(grade.fault->position) : std::nullopt)};
    } catch (const TraceError& error) {
        return {.trouble = error.line == 0 ? error.what()
                                           : fmt::format("line {}: {}", error.line, error.what())};
    }
}

Search replay_of(const std::shared_ptr<const TraceReview>& review, const Level& level,
                 SearchOptions options, const Limits& limits) {
    options.rules = review->script.rules;
    options.order = all_directions;
    return Search(level, options, limits, author_of({review, &review->script}));
}

}  // namespace sokoscope
