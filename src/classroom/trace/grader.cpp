#include "classroom/trace/grader.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "classroom/trace/diagnosis.h"
#include "classroom/trace/doubts.h"
#include "classroom/trace/fault_report.h"

#include "classroom/trace/second_hearing.h"
#include "classroom/trace/trace.h"
#include "core/words.h"

namespace sokoscope {
namespace {

// All the traces of one student.
class StudentCase {
public:
    StudentCase(Grader& grader, std::span<const HandedTrace> traces)
        : grader_(grader), set_(grader.assignment()) {
        std::size_t memory = grader.allowance().limits().memory_bytes;
        for (const HandedTrace& handed : traces) {
            const Hearing& hearing =
                hearings_.emplace_back(hear(handed, grader.truth_of(handed.level), set_, memory));
            memory -= std::min(memory, hearing.exhibit ? hearing.exhibit->trace.memory_bytes() : 0);
        }
    }

    ProgramGrade decide(bool of_one_run) {
        doubt_bare_solutions();
        SecondHearing second(grader_, hearings_);
        for (Hearing& hearing : hearings_) {
            second.look_for_other_level(hearing);
        }
        second.look_for_other_search();
        if (of_one_run) {
            note_earlier_cases();
        }
        diagnose();
        if (!found_.explains()) {
            second.look_for_other_costs();
        }
        for (Hearing& hearing : hearings_) {
            weigh_unexplained(hearing);
            result_.levels.push_back(grade_of(hearing));
        }
        std::ranges::stable_sort(found_.causes, std::greater(), &Cause::harm);
        for (const Cause* cause : found_.causes) {
            result_.causes.emplace_back(cause->name);
        }
        for (const Cause* cause : found_.rivals) {
            result_.rivals.emplace_back(cause->name);
        }
        return std::move(result_);
    }

private:
    // A lucky search goes straight to the goal too. It is believed if enough other traces search.
    void doubt_bare_solutions() {
        std::vector<Hearing*> bare;
        std::size_t read = 0;
        for (Hearing& hearing : hearings_) {
            read += hearing.exhibit ? 1 : 0;
            if (hearing.exhibit && is_only_a_solution(hearing.exhibit->trace) &&
                !(hearing.faults.empty() &&
                  (!set_.uses_h() ? set_.finds_shortest()
                                  : is_led_by_known_h(*hearing.exhibit, set_)))) {
                bare.push_back(&hearing);
            }
        }
        for (Hearing* hearing : 4 * bare.size() > 3 * read ? bare : std::vector<Hearing*>{}) {
            const Doubt doubt{"Only the solution is printed",
                              "The trace holds nothing but the path of a solution. Print every "
                              "state that the search expands."};
            if (hearing->exhibit->h_faults.empty()) {
                hearing->dismiss(doubt);
            }
        }
    }

    void note_earlier_cases() {
        const bool has_fault = std::ranges::any_of(
            hearings_, [](const Hearing& hearing) { return !hearing.faults.empty(); });
        for (std::size_t index = 0; has_fault && index < hearings_.size(); ++index) {
            Exhibit* exhibit = hearings_[index].exhibit.get();
            if (exhibit == nullptr) {
                continue;
            }
            exhibit->earlier = &earlier_;
            exhibit->case_index = index;
            for (StateId state = 0; state < exhibit->trace.states.size(); ++state) {
                EarlierCases::Met& met = earlier_.states[EarlierCases::key_of(
                    exhibit->trace.level().board, exhibit->trace.states.position(state))];
                met.found = std::min(met.found, index);
                met.expanded = exhibit->first_line(state) == no_line
                                   ? met.expanded
                                   : std::min(met.expanded, index);
            }
        }
    }

    // A trace that stops early may have lost its end. It counts only if a mistake explains that
    // end.
    void diagnose() {
        constexpr std::size_t enough_lines = 8;
        std::vector<Exhibit*> all;
        std::vector<Exhibit*> whole;
        std::size_t lines = 0;
        for (const Hearing& hearing : hearings_) {
            if (hearing.exhibit && !hearing.exhibit->trace.lines.empty()) {
                all.push_back(hearing.exhibit.get());
                lines += hearing.exhibit->trace.lines.size();
                if (std::ranges::all_of(hearing.faults, &Fault::is_proved)) {
                    whole.push_back(hearing.exhibit.get());
                }
            }
        }
        const bool has_proof = std::ranges::any_of(hearings_, &Hearing::has_proof);
        result_.traces_explained = all.size();
        if (has_proof || (whole.size() < all.size() && lines >= enough_lines)) {
            found_ = find_causes(all, set_, grader_.mutations(),
                                 has_proof || all.size() > whole.size() + 1);
            explains_ends_ = has_proof ? found_.explains() : !found_.causes.empty();
        }
        if (!explains_ends_ && whole.size() < all.size()) {
            for (Exhibit* exhibit : all) {
                exhibit->trace.cut_short |= std::ranges::count(whole, exhibit) == 0;
            }
            found_ = has_proof ? find_causes(all, set_, grader_.mutations(), true) : FoundCauses{};
        }
    }

    // What no mistake explains may be a search that we do not know, or a text that we misread.
    void weigh_unexplained(Hearing& hearing) const {
        if (hearing.faults.empty()) {
            return;
        }
        const Trace& trace = hearing.exhibit->trace;
        const auto illegal = static_cast<std::size_t>(
            std::ranges::count(trace.lines, no_such_state, &TraceLine::state));
        if (!found_.explains() && illegal > 1 && 3 * illegal > trace.lines.size()) {
            hearing.dismiss(
                {"The moves do not fit the level",
                 report_of({.line = trace.illegal->line}, *hearing.exhibit, set_).message +
                     " So do many other lines. This may be a trace of another level, a search that "
                     "goes backward, or paths that leave out the walks."});
        } else if (trace.skipped > trace.lines.size() && (!found_.explains() || hearing.doubt)) {
            hearing.dismiss({"Most lines could not be read",
                             "Most lines are not states. Print only the moves from the start, such "
                             "as ulDr, or - for none."});
        } else if (const auto end = std::ranges::find(hearing.faults, false, &Fault::is_proved);
                   end != hearing.faults.end() && !explains_ends_) {
            hearing.doubt = {"The trace stops early",
                             "The trace stops before the search is over. Either the file is cut "
                             "short, or the search gave up. " +
                                 report_of(*end, *hearing.exhibit, set_).message};
            hearing.faults.erase(end);
        }
    }

    const Cause* cause_of(FaultKind kind) const {
        const auto closeness = [&](const Cause* cause) {
            const auto is_of_order = [](FaultKind one) {
                return one == FaultKind::out_of_order || one == FaultKind::missed_state;
            };
            return cause->shows == kind                                                        ? 3
                   : is_of_order(kind) && is_of_order(cause->shows)                            ? 2
                   : (kind == FaultKind::expanded_twice) == (cause->harm == Harm::wastes_work) ? 1
                                                                                               : 0;
        };
        std::vector<const Cause*> causes = found_.causes;
        causes.insert(causes.begin(), found_.rivals.begin(), found_.rivals.end());
        const Cause* closest = causes.empty() ? nullptr : std::ranges::max(causes, {}, closeness);
        return std::ranges::count(found_.causes, closest) > 0 ? closest : nullptr;
    }

    LevelGrade grade_of(Hearing& hearing) const {
        LevelGrade grade{.level = hearing.handed->level,
                         .verdict = hearing.doubt ? Verdict::cannot_judge : Verdict::right};
        if (hearing.error) {
            grade.unreadable = hearing.error->what();
            grade.unreadable_line = hearing.error->line;
        }
        for (Fault fault : hearing.faults) {
            const Cause* cause = cause_of(fault.kind);
            // A state that a wrong order never gets to is not lost, but late.
            if (cause != nullptr && cause->shows == FaultKind::out_of_order &&
                fault.proof == Fault::Proof::overtakes) {
                fault.kind = FaultKind::out_of_order;
            }
            if (std::ranges::count(grade.faults, fault.kind, &ProvedFault::kind) == 0) {
                ProvedFault& finding =
                    grade.faults.emplace_back(report_of(fault, *hearing.exhibit, set_));
                finding.cause = cause != nullptr ? cause->name : finding.cause;
                finding.harm = cause != nullptr && fault.kind != FaultKind::other_h &&
                                       fault.kind != FaultKind::expanded_twice
                                   ? cause->harm
                                   : finding.harm;
                grade.verdict =
                    std::max(grade.verdict, finding.harm == Harm::wrong_answer ? Verdict::wrong
                                                                               : Verdict::wasteful);
            }
        }
        if (hearing.exhibit) {
            grade.states = hearing.exhibit->trace.lines.size();
            grade.skipped = hearing.exhibit->trace.skipped;
        }
        if (hearing.doubt) {
            grade.doubt = hearing.doubt->title;
            grade.meant_as = hearing.doubt->meant_as;
            grade.message = hearing.doubt->message;
        } else if (grade.faults.empty()) {
            grade.message = fmt::format("No fault in {} of {}.",
                                        counted(grade.states, "state", "states"), title_of(set_));
        }
        if (grade.skipped > 0) {
            grade.message +=
                fmt::format("{}{} skipped.", grade.message.empty() ? "" : " ",
                            counted(grade.skipped, "other line was", "other lines were"));
        }
        return grade;
    }

    Grader& grader_;
    const Assignment& set_;
    std::vector<Hearing> hearings_;
    EarlierCases earlier_;
    FoundCauses found_;
    bool explains_ends_ = false;
    ProgramGrade result_;
};

}  // namespace

Grader::Grader(std::vector<Level> levels, const Assignment& assignment, const Limits& limits,
               std::stop_token stop)
    : levels_(std::move(levels)),
      assignment_(assignment),
      allowance_(limits, std::move(stop)),
      mutations_(mutations_for(assignment)),
      truths_(levels_.size()) {}

Truth& Grader::truth_of(std::size_t level) {
    if (!truths_[level]) {
        truths_[level] = std::make_unique<Truth>(levels_[level], assignment_, allowance_);
    }
    return *truths_[level];
}

ProgramGrade Grader::grade(std::span<const HandedTrace> traces, bool of_one_run) {
    allowance_.start_again();
    return StudentCase(*this, traces).decide(of_one_run);
}

ProgramGrade Grader::grade(std::size_t level, std::string_view text) {
    const HandedTrace trace{level, [text] { return std::string(text); }};
    return grade({&trace, 1});
}

std::vector<HandedTrace> Grader::cases_in(std::string_view text) const {
    std::vector<HandedTrace> traces;
    for (const TraceText& part : split_into_cases(text, levels_, assignment_)) {
        traces.push_back(
            {traces.size(), [part] { return std::string(part.text); }, part.first_line});
    }
    while (!traces.empty() && traces.size() < levels_.size()) {
        traces.push_back({traces.size()});
    }
    return traces;
}

}  // namespace sokoscope
