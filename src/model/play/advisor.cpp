#include "model/play/advisor.h"

#include <utility>

#include "core/plain.h"
#include "model/background_solver.h"

namespace sokoscope {
namespace {

constexpr double seconds_for_a_position = 20;
constexpr double seconds_when_stuck = 600;
constexpr double try_harder_factor = 6;

}  // namespace

struct Advisor::Examine {
    using Progress = Finding;

    Level level;
    Question question;
    Seat seat;

    Finding run(const std::stop_token& stop, const Reporter<Progress>& report) const {
        SolveOptions options = background_options(stop, seat);
        if (!question.suspects) {
            options.on_progress = [&](const SolveProgress& progress) {
                report({.pushes = question.pushes,
                        .best_try = progress.best_try,
                        .best_try_gain = progress.best_try_gain});
            };
        }
        return examine(level, question, options);
    }
    Finding out_of_memory() const {
        return {.pushes = question.pushes,
                .status = Status::memory_limit,
                .asked_why = question.suspects.has_value()};
    }
    static bool is_final(const Finding& finding) { return is_verdict(finding.status); }
    static int rank_of(const Finding& finding) { return finding.best_try_gain; }
};

void Advisor::reset() {
    job_.cancel();
    inquiry_ = {};
    seconds_.reset();
    is_stuck_ = false;
}

void Advisor::follow(const Game& game, bool wanted) {
    if (!seconds_ || game.pushes() != inquiry_.line()) {
        begin(game.pushes(), is_stuck_ ? seconds_when_stuck : seconds_for_a_position);
    }
    if (auto finding = job_.take()) {
        inquiry_.record(std::move(*finding));
    } else if (const auto so_far = job_.take_progress()) {
        inquiry_.note_best_try(so_far->pushes, so_far->best_try);
    }
    if (is_stuck_ && advice().outlook == Outlook::unknown && !job_.pending() &&
        seconds_ < seconds_when_stuck) {
        begin(game.pushes(), seconds_when_stuck);
    }
    if (!wanted) {
        job_.cancel();
        return;
    }
    if (auto question = job_.pending() ? std::nullopt : inquiry_.next_question()) {
        const bool is_for_solver = question->seconds > 0 && !question->suspects;
        job_.start({game.level(), std::move(*question)}, is_for_solver ? solver_team_size() : 1);
    }
}

void Advisor::try_harder() {
    begin(inquiry_.line(), seconds_.value_or(seconds_for_a_position) * try_harder_factor);
}

void Advisor::begin(PushLine line, double seconds) {
    job_.cancel();
    seconds_ = seconds;
    inquiry_.turn_to(std::move(line), seconds);
}

}  // namespace sokoscope
