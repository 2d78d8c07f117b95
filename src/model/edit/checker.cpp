#include "model/edit/checker.h"

#include <algorithm>
#include <utility>

namespace sokoscope {
namespace {

// The search waits until the brush rests.
constexpr std::chrono::milliseconds pause_before_checking{120};
constexpr double seconds_for_checking = 20;
constexpr double seconds_for_explaining = 3;
constexpr double seconds_for_proving = 5;
constexpr std::size_t drafts_remembered = 16;

}  // namespace

struct DraftChecker::Explain {
    Level level;

    std::optional<Diagnosis> run(const std::stop_token& stop) const {
        SolveOptions options = background_options(stop);
        options.limits.seconds = seconds_for_explaining;
        return diagnose(level, {}, options);
    }
    static std::optional<Diagnosis> out_of_memory() { return std::nullopt; }
};

void DraftChecker::pause() {
    solving_.cancel();
    explaining_.cancel();
}

void DraftChecker::turn_to(const Grid& draft, const Grid& before_last_edit) {
    pause();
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
    if (const auto answer = solving_.take()) {
        take_answer(*next_case(), *answer);
    } else if (auto diagnosis = explaining_.take()) {
        now_->findings.diagnosis = std::move(*diagnosis);
        now_->next = Question::none;
    }
    const Case* next = next_case();
    if (next == nullptr || solving_.pending() || explaining_.pending() || Clock::now() < due_) {
        return;
    }
    const Level& level = next->findings.level;
    if (next->next == Question::why_not) {
        explaining_.start({level});
    } else if (next->next == Question::solvable) {
        solving_.start({level, Aim::any, seconds_for_checking}, solver_team_size());
    } else {
        const Aim aim =
            next->next == Question::fewest_pushes ? Aim::fewest_pushes : Aim::fewest_moves;
        solving_.start({level, aim, seconds_for_proving}, solver_team_size());
    }
}

void DraftChecker::take_answer(Case& asked, const SolveResult& answer) {
    DraftFindings& findings = asked.findings;
    const Question question = std::exchange(asked.next, Question::none);
    findings.offer(answer.route, answer.optimal);
    if (question == Question::solvable) {
        // The old solution often still works. Then the bound does not rise by mere chance.
        if (&asked == now_ && before_ != nullptr &&
            !is_solved(findings.level.board, findings.level.start)) {
            for (const DraftFindings::Best& old : before_->findings.bests) {
                findings.offer(old.route);
            }
        }
        findings.status = findings.has_solution() ? Status::solved : answer.status;
        asked.next = findings.has_solution()                 ? Question::fewest_pushes
                     : findings.status == Status::unsolvable ? Question::why_not
                                                             : Question::none;
    } else if (question == Question::fewest_pushes && answer.optimal) {
        // Moves are the harder proof, so they are not tried where pushes have failed.
        asked.next = Question::fewest_moves;
    }
}

}  // namespace sokoscope
