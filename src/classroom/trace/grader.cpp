#include "classroom/trace/grader.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "classroom/trace/diagnosis.h"
#include "classroom/trace/doubts.h"
#include "classroom/trace/fault_report.h"
#include "classroom/trace/follower.h"
#include "classroom/trace/many_cases.h"
#include "core/words.h"
#include "formats/error.h"

namespace sokoscope {
namespace {

// One trace on its way to a grade.
struct Hearing {
    const HandedTrace* handed = nullptr;
    std::unique_ptr<Exhibit> exhibit;  // Null if the trace cannot be followed at all.
    std::vector<Fault> faults;
    std::optional<Doubt> doubt;
    std::optional<TraceError> error;  // If the text is no trace at all.

    bool has_proof() const { return std::ranges::any_of(faults, &Fault::is_proved); }
    bool is_clean() const { return exhibit && faults.empty() && !doubt; }
    void dismiss(Doubt reason) {
        exhibit.reset();
        error.reset();
        faults.clear();
        doubt = std::move(reason);
    }
};

Hearing hear(const HandedTrace& handed, Truth& truth, const Assignment& assignment,
             std::size_t memory_bytes) {
    Hearing hearing{&handed};
    if (!handed.read) {
        return {
            .handed = &handed,
            .doubt = Doubt{std::string(no_trace_handed_in), "There is no file for this level."}};
    }
    const auto unreadable = [&](const std::string& cause, int line) {
        const bool is_too_large = cause == trace_too_large;
        return Hearing{
            .handed = &handed,
            .doubt = Doubt{is_too_large ? "The check reached a limit" : "No trace could be read",
                           fmt::format("The trace cannot be read{}: {}.",
                                       line > 0 ? " at line " + with_commas(line) : "", cause)},
            .error = is_too_large ? std::nullopt : std::optional(TraceError(cause, line))};
    };
    try {
        Trace trace =
            read_trace({handed.read(), handed.first_line}, truth.level(), assignment, memory_bytes);
        hearing.doubt = doubt_about_form(trace, assignment);
        if (!hearing.doubt) {
            hearing.exhibit = std::make_unique<Exhibit>(std::move(trace), truth);
            hearing.exhibit->check_h(assignment);
            hearing.faults = find_faults(*hearing.exhibit, assignment);
            hearing.doubt = doubt_about_evidence(*hearing.exhibit, assignment);
        }
    } catch (const TraceError& error) {
        return unreadable(error.what(), error.line);
    } catch (const FormatError& error) {
        return unreadable(error.cause(), error.line());
    }
    return hearing;
}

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
        for (Hearing& hearing : hearings_) {
            look_for_other_level(hearing);
        }
        look_for_other_search();
        if (of_one_run) {
            note_earlier_cases();
        }
        diagnose();
        if (!found_.explains()) {
            look_for_other_costs();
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

    // Whether the trace has no fault when it is taken for another. A short one may do so by chance.
    bool is_right_as(const Hearing& hearing, Truth& truth, const Assignment& other) const {
        const std::size_t fewest_lines =
            (hearings_.size() > 1 && other != set_) || !hearing.exhibit ? 2 : 6;
        const Hearing again =
            hear(*hearing.handed, truth, other, grader_.allowance().limits().memory_bytes / 2);
        return again.is_clean() && again.exhibit->trace.lines.size() >= fewest_lines;
    }

    static bool is_small(const Hearing& hearing) {
        constexpr std::size_t most_lines = 100'000;
        return !hearing.exhibit || hearing.exhibit->trace.lines.size() <= most_lines;
    }

    void look_for_other_level(Hearing& hearing) {
        constexpr std::size_t most_levels = 200;
        const bool is_foreign =
            hearing.error ||
            (hearing.exhibit && !hearing.faults.empty() && hearing.faults[0].line < 30) ||
            (!hearing.exhibit && hearing.handed->read);
        if (!is_foreign || !is_small(hearing)) {
            return;
        }
        for (std::size_t level = 0; level < std::min(grader_.levels().size(), most_levels);
             ++level) {
            if (level != hearing.handed->level && opens_legally(hearing, level) &&
                is_right_as(hearing, grader_.truth_of(level), set_)) {
                hearing.dismiss({"A trace of another level",
                                 fmt::format("This is a right trace of level {}.", level + 1),
                                 fmt::format("level:{}", level + 1)});
                return;
            }
        }
    }

    // This needs no search, so that only a likely level is explored.
    bool opens_legally(const Hearing& hearing, std::size_t level) const {
        try {
            const std::string text = hearing.handed->read();
            const Trace trace =
                read_trace({std::string_view(text).substr(
                               0, text.size() > 4096 ? text.rfind('\n', 4096) : text.npos)},
                           grader_.levels()[level], set_);
            return trace.lines.size() > 1 &&
                   (!trace.illegal || trace.illegal->line + 1 == trace.lines.size());
        } catch (const std::runtime_error&) {
            return false;
        }
    }

    // Dismisses every trace with a fault, if all are right for the other assignment.
    bool try_as(const Assignment& other, const Doubt& doubt) {
        const auto is_suspect = [](const Hearing& hearing) {
            return !hearing.faults.empty() || hearing.error;
        };
        std::vector<Hearing*> heard;
        for (Hearing& hearing : hearings_) {
            if (is_suspect(hearing) || hearing.exhibit) {
                heard.insert(is_suspect(hearing) ? heard.begin() : heard.end(), &hearing);
            }
        }
        if (heard.empty() || !is_suspect(*heard[0]) ||
            !std::ranges::all_of(heard, [&](const Hearing* hearing) {
                const std::size_t level = hearing->handed->level;
                std::optional<Truth> own;
                return is_small(*hearing) &&
                       is_right_as(
                           *hearing,
                           other.real_costs() == set_.real_costs()
                               ? grader_.truth_of(level)
                               : own.emplace(grader_.levels()[level], other, grader_.allowance()),
                           other);
            })) {
            return false;
        }
        for (Hearing* hearing : heard) {
            if (is_suspect(*hearing)) {
                hearing->dismiss(doubt);
            }
        }
        return true;
    }

    void look_for_other_search() {
        const auto any = [&](const auto& holds) { return std::ranges::any_of(hearings_, holds); };
        if (!set_.uses_h() && any([](const Hearing& one) {
                return !one.faults.empty() && one.exhibit->trace.lines.back().has_h();
            })) {
            for (const Algorithm algorithm : {Algorithm::astar, Algorithm::greedy}) {
                Assignment other = set_;
                other.algorithm = algorithm;
                try_as(other, {"Another algorithm",
                               fmt::format("The lines have an h, and the trace is right for {}. "
                                           "Judge it with --algorithm {}.",
                                           title_of(algorithm), name_of(algorithm)),
                               fmt::format("algorithm:{}", name_of(algorithm))});
            }
        }
        if (any([](const Hearing& one) {
                return one.error || (one.exhibit && one.exhibit->trace.illegal);
            })) {
            for (const char* keys :
                 {"udlr", "wsad", "nswe", "lrud", "dulr", "udrl", "durl", "rldu"}) {
                Assignment other = set_;
                other.keys = keys;
                try_as(other, {"Other letters for the moves",
                               fmt::format("The trace is right if the letters {0} mean up, down, "
                                           "left and right. Judge it with --keys {0}.",
                                           keys),
                               fmt::format("keys:{}", keys)});
            }
        }
    }

    void look_for_other_costs() {
        const bool is_out_of_order = std::ranges::any_of(hearings_, [](const Hearing& hearing) {
            return std::ranges::any_of(hearing.faults, [](const Fault& fault) {
                return fault.kind != FaultKind::expanded_twice &&
                       fault.kind != FaultKind::illegal_move;
            });
        });
        if (!is_out_of_order || !set_.minds_costs() || set_.metric == Metric::pushes) {
            return;
        }
        for (const EdgeCosts costs :
             {EdgeCosts{1, 1}, {1, 2}, {1, 0}, {0, 1}, {1, 3}, {1, 5}, {1, 10}}) {
            Assignment other = set_;
            other.costs = costs;
            if (costs != set_.costs &&
                try_as(other, {"Other costs",
                               fmt::format(
                                   "The trace is right if a step costs {0} and a push {1}. If that "
                                   "is the task, judge it with --step-cost {0} --push-cost {1}.",
                                   costs.step, costs.push),
                               fmt::format("costs:{},{}", costs.step, costs.push)})) {
                return;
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
