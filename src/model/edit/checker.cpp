#include "model/edit/checker.h"

#include <algorithm>
#include <utility>

#include "core/plain.h"
#include "model/background_solver.h"

namespace sokoscope {
namespace {

// The search waits until the brush rests.
constexpr std::chrono::milliseconds pause_before_checking{120};
constexpr double seconds_for_checking = 20;
constexpr double seconds_for_explaining = 3;
constexpr double seconds_for_proving = 5;
constexpr std::size_t drafts_remembered = 16;

}  // namespace

struct DraftChecker::Ask {
    Grid grid;
    Question question;
    Seat seat;

    Answer run(const std::stop_token& stop) const {
        SolveOptions options = background_options(stop, seat);
        if (question == Question::why_not) {
            options.limits.seconds = seconds_for_explaining;
            return {.diagnosis = diagnose(Level(grid), {}, options)};
        }
        options.aim = question == Question::solvable        ? Aim::any
                      : question == Question::fewest_pushes ? Aim::fewest_pushes
                                                            : Aim::fewest_moves;
        options.limits.seconds =
            question == Question::solvable ? seconds_for_checking : seconds_for_proving;
        SolveResult result = solve(Level(grid), options);
        return {result.status, std::move(result.route), result.optimal};
    }
    static Answer out_of_memory() { return {.status = Status::memory_limit}; }
    static bool is_final(const Answer& answer) { return is_verdict(answer.status); }
    static int rank_of(const Answer& /*answer*/) { return 0; }
};

void DraftChecker::turn_to(const Grid& draft, const Grid& before_last_edit) {
    job_.cancel();
    due_ = Clock::now() + pause_before_checking;
    before_ = case_for(before_last_edit);
    now_ = case_for(draft);
    while (cases_.size() > drafts_remembered) {
        cases_.pop_back();
    }
}

DraftChecker::Case* DraftChecker::case_for(const Grid& grid) {
    if (why_invalid(grid)) {
        return nullptr;
    }
    if (const auto known = std::ranges::find(cases_, grid, &Case::grid); known != cases_.end()) {
        cases_.splice(cases_.begin(), cases_, known);
    } else {
        cases_.push_front({grid, {Level(grid)}});
    }
    return &cases_.front();
}

DraftChecker::Case* DraftChecker::next_case() const {
    if (now_ == nullptr || now_->next != Question::none) {
        return now_;
    }
    const bool can_compare = now_->findings.has_solution() && before_ != nullptr;
    return can_compare && before_->next != Question::none && before_->next != Question::why_not
               ? before_
               : nullptr;
}

void DraftChecker::update() {
    take_answer();
    if (const Case* next = next_case();
        next != nullptr && !job_.pending() && Clock::now() >= due_) {
        job_.start({next->grid, next->next},
                   next->next == Question::why_not ? 1 : solver_team_size());
    }
}

void DraftChecker::take_answer() {
    auto answer = job_.take();
    if (!answer) {
        return;
    }
    Case& asked = *next_case();
    DraftFindings& findings = asked.findings;
    const Question question = std::exchange(asked.next, Question::none);
    findings.offer(answer->route, answer->optimal);
    if (question == Question::why_not) {
        findings.diagnosis = std::move(answer->diagnosis);
    } else if (question == Question::solvable) {
        // The old solution often still works. Then the bound does not rise by mere chance.
        if (&asked == now_ && before_ != nullptr &&
            !is_solved(findings.level.board, findings.level.start)) {
            for (const DraftFindings::Best& old : before_->findings.bests) {
                findings.offer(old.route);
            }
        }
        findings.status = findings.has_solution() ? Status::solved : answer->status;
        asked.next = findings.has_solution()                 ? Question::fewest_pushes
                     : findings.status == Status::unsolvable ? Question::why_not
                                                             : Question::none;
    } else if (question == Question::fewest_pushes && answer->optimal) {
        // Moves are the harder proof, so they are not tried where pushes have failed.
        asked.next = Question::fewest_moves;
    }
}

}  // namespace sokoscope
